import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { install } from './install.mjs';
import { ELEMENTS } from './tags.mjs';

const has = (list, wanted) => list?.some(({ name }) => name === wanted);

/** One line of a template each. Those marked `WRONG` must be refused, and no other. */
function linesFor({ listener, bound }) {
  return ELEMENTS.flatMap(({ tagName: tag, attributes, events }) => {
    const line = (settings) => `<${tag} ${settings}></${tag}>`;
    const failure = events.find(({ name }) => name.endsWith('-error')).name;
    const wrong = (settings) => `${line(settings)}<!-- WRONG -->`;
    const onFailure = (fact) => listener(failure, `(event) => event.detail.${fact}`);
    return [
      line('id="a" class="b" lang="de" style="margin: 0"'),
      ...(has(attributes, 'theme') ? [line('theme="dark"'), wrong('theme="drak"')] : []),
      ...(has(attributes, 'level') ? [line('level="2"'), line(bound('level', 'undefined'))] : []),
      ...(has(attributes, 'no-storage')
        ? [line('no-storage readonly'), wrong(bound('no-storage', '7'))]
        : []),
      line(onFailure('error.code')),
      wrong(onFailure('absent')),
    ];
  });
}

const CHECKERS = {
  vue: {
    command: ['vue-tsc', '-p', '.'],
    listener: (event, code) => `@${event}="${code}"`,
    bound: (name, code) => `:${name}="${code}"`,
    wrap: (lines) => ['<template>', ...lines, '</template>'],
    errorLine: /^Slips\.vue\((\d+),/gm,
  },
  svelte: {
    command: ['svelte-check', '--output', 'machine'],
    listener: (event, code) => `on${event}={${code}}`,
    bound: (name, code) => `${name}={${code}}`,
    wrap: (lines) => lines,
    errorLine: /ERROR "Slips\.svelte" (\d+):/g,
  },
};

describe('the types for templates', () => {
  for (const [framework, checker] of Object.entries(CHECKERS)) {
    it(`make ${checker.command[0]} refuse a wrong value and a wrong detail of every tag`, () => {
      const cwd = join(install('examples'), `slips-${framework}`);
      mkdirSync(cwd, { recursive: true });
      const script = `<script ${framework === 'vue' ? 'setup ' : ''}lang="ts">import 'tile-arcade/${framework}';</script>`;
      const lines = [script, ...checker.wrap(linesFor(checker))];
      writeFileSync(join(cwd, `Slips.${framework}`), lines.join('\n'));
      writeFileSync(join(cwd, 'svelte.config.js'), 'export default {};');
      const compilerOptions = { skipLibCheck: true };
      const config = { extends: '../tsconfig.json', compilerOptions, include: [`*.${framework}`] };
      writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(config));

      const [command, ...args] = checker.command;
      const { stdout } = spawnSync(`../node_modules/.bin/${command}`, args, {
        cwd,
        encoding: 'utf8',
      });
      const refused = [...stdout.matchAll(checker.errorLine)].map(([, line]) => lines[line - 1]);
      const wrong = lines.filter((line) => line.includes('WRONG'));
      assert.deepEqual([...new Set(refused)].sort(), wrong.sort(), stdout);
    });
  }

  it('come with HTML data that gives an editor every tag, its attributes and their values', () => {
    const file = join(install('examples'), 'node_modules/tile-arcade/dist/html-data.json');
    const { tags } = JSON.parse(readFileSync(file, 'utf8'));
    const namesIn = (list) => list.map(({ name }) => name);
    assert.deepEqual(
      tags.map(({ name, attributes }) => [name, namesIn(attributes)]),
      ELEMENTS.map(({ tagName, attributes }) => [tagName, namesIn(attributes)]),
    );
    const theme = tags[0].attributes.find(({ name }) => name === 'theme');
    assert.deepEqual(namesIn(theme.values), ['auto', 'light', 'dark']);
  });
});
