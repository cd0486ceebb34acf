import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { parseLevels } from '../../dist/sokoban/engine/index.js';
import { levelToText } from '../../dist/sokoban/engine/level-to-text.js';
import { writeSok } from '../../dist/sokoban/engine/write-sok.js';

const FOLDER = join(process.env.REFERENCE_FOLDER, 'sokoban');
const read = (...path) => parseLevels(readFileSync(join(FOLDER, ...path)));

describe('the titles of the public Sokoban collections', () => {
  for (const name of readdirSync(join(FOLDER, 'levels'))) {
    it(`${name} numbers its levels in order`, () => {
      const { levels } = read('levels', name);
      // One file has a variant of a level, and then counts again from its 51st.
      const titles = levels.map(({ title }) => title).filter((title) => !/\da$/.test(title));
      const numberOf = (title) => Number(/\d+/.exec(title)) + (title.startsWith('Extra') ? 50 : 0);
      assert.deepEqual(
        titles.map(numberOf),
        titles.map((_, index) => index + 1),
      );
    });
  }
});

describe('the levels of the public Sokoban collections', () => {
  for (const name of readdirSync(join(FOLDER, 'levels'))) {
    it(`${name} reads back from a download, and from each level’s trimmed copy`, () => {
      const collection = read('levels', name);
      assert.deepEqual(parseLevels(writeSok(collection)).levels, collection.levels);
      for (const level of collection.levels) {
        const { levels, problems } = parseLevels(levelToText(level).trim());
        const expected = { ...level, moveLists: [] };
        delete expected.otherLists;
        assert.deepEqual([levels, problems], [[expected], []]);
      }
    });
  }
});
