import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useHosts } from './hosts.mjs';
import { ELEMENTS } from './tags.mjs';

/** Gives the properties of a bare tag, and those of one whose bindings are all unset. */
async function bindUnset(tag, numbers) {
  const { createApp, h, nextTick, shallowRef } = window.Vue;
  await customElements.whenDefined(tag);
  const warnings = [];
  console.warn = (line) => warnings.push(line);
  const read = (element) => numbers.map(({ fieldName }) => element[fieldName] ?? null);
  const bare = document.body.appendChild(document.createElement(tag));
  await bare.updateComplete;

  const found = [];
  for (const spelling of ['name', 'fieldName']) {
    const value = shallowRef();
    const bound = () => Object.fromEntries(numbers.map((each) => [each[spelling], value.value]));
    const parent = document.body.appendChild(document.createElement('div'));
    createApp(() => h(tag, bound())).mount(parent);
    for (const unset of [undefined, null]) {
      value.value = unset;
      await nextTick();
      await parent.firstChild.updateComplete;
      found.push(read(parent.firstChild));
    }
  }
  return { defaults: read(bare), found, warnings };
}

describe('in Vue', () => {
  const host = useHosts();
  const content = { head: '<script src="/vue/dist/vue.global.prod.js"></script>', body: '' };

  for (const { tagName: tag, attributes } of ELEMENTS) {
    const numbers = attributes.filter(({ type }) => type?.text.startsWith('number'));
    if (!numbers.length) continue;
    it(`the numbers of <${tag}> that are bound to nothing keep their defaults`, async () => {
      const page = await host.open(tag, content);
      const { defaults, found, warnings } = await page.evaluate(bindUnset, tag, numbers);
      assert.deepEqual([found, warnings], [Array(4).fill(defaults), []]);
    });
  }

  it('a 0 that is meant stays', async () => {
    const page = await host.open('game-2048', content);
    const found = await page.evaluate(() => {
      const { createApp, h } = window.Vue;
      createApp(() => h('game-2048', { undoLimit: 0, fourChance: 0 })).mount('body');
      const { undoLimit, fourChance } = document.querySelector('game-2048');
      return [undoLimit, fourChance];
    });
    assert.deepEqual(found, [0, 0]);
  });
});
