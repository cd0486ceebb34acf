import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { sourceProgram } from '../../scripts/lib/source-program.mjs';
import { templateErrors } from '../../scripts/lib/template-errors.mjs';

/** Each takes the changed program and the paths that have a slip for it, and gives `{ file, start }`s. */
const CHECKS = {
  tsc: (program, paths) =>
    paths.flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path))),
  templates: templateErrors,
};

const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;

/** Gives the text of a file with its slips in it, and the lines that each of them takes up there. */
function applySlips(path, slips) {
  const original = readFileSync(path, 'utf8');
  const offsetOf = ({ find }) => original.indexOf(find);
  const places = new Map();
  let text = '';
  let copied = 0;
  for (const slip of slips.toSorted((a, b) => offsetOf(a) - offsetOf(b))) {
    const { file, find, replace } = slip;
    assert.equal(original.split(find).length - 1, 1, `${file} must have ${find} exactly once.`);
    assert.ok(offsetOf(slip) >= copied, `In ${file}, ${find} overlaps another slip.`);
    text += original.slice(copied, offsetOf(slip));
    const first = lineAt(text, text.length);
    text += replace;
    places.set(slip, { path, first, last: lineAt(text, text.length) });
    copied = offsetOf(slip) + find.length;
  }
  return { text: text + original.slice(copied), places };
}

const pathsOf = (slips) => [...new Set(slips.map(({ file }) => resolve(file)))];

/**
 * Makes all of the slips at once, in memory, and runs each check once. Returns a function that
 * asserts that a slip's check reported an error on the lines of its replacement.
 */
export function makeSlips(slips) {
  const texts = new Map();
  const places = new Map();
  for (const path of pathsOf(slips)) {
    const own = slips.filter(({ file }) => resolve(file) === path);
    const applied = applySlips(path, own);
    texts.set(path, applied.text);
    for (const [slip, place] of applied.places) places.set(slip, place);
  }

  const program = sourceProgram(texts);
  const errors = new Map();
  for (const name of new Set(slips.map(({ check }) => check))) {
    assert.ok(name in CHECKS, `There is no check named ${name}.`);
    errors.set(name, CHECKS[name](program, pathsOf(slips.filter(({ check }) => check === name))));
  }

  return function assertCaught(slip) {
    const { path, first, last } = places.get(slip);
    const lines = errors
      .get(slip.check)
      .filter(({ file }) => resolve(file.fileName) === path)
      .map(({ file, start }) => lineAt(file.text, start));
    assert.ok(
      lines.some((line) => line >= first && line <= last),
      `No error at ${slip.file}:${first}. Lines with errors: ${lines.join(', ') || 'none'}.`,
    );
  };
}
