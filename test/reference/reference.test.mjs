import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { findRun, parseMap, simulate } from '../../dist/runner/engine/index.js';
import { parseLevels, play } from '../../dist/sokoban/engine/index.js';

const read = (...path) => readFileSync(join(process.env.REFERENCE_FOLDER, ...path));
const expectedOf = (game) => Object.entries(JSON.parse(read(game, 'expected.json')));

describe('the public Sokoban collections', () => {
  const levelsOf = (name) => parseLevels(read('sokoban', 'levels', name)).levels;

  for (const [name, expected] of expectedOf('sokoban')) {
    it(`${name} has its levels and boxes`, () => {
      const levels = levelsOf(name);
      const boxes = levels.reduce((sum, level) => sum + level.boxes.length, 0);
      assert.deepEqual({ levels: levels.length, boxes }, expected);
    });
  }

  it('193 of the 196 move lists in Original_and_Extra.sok solve their level', () => {
    const solved = levelsOf('Original_and_Extra.sok').flatMap((level) =>
      level.moveLists.map(({ lurd }) => play(level, lurd, { ignoreColors: true }).solved),
    );
    assert.deepEqual([solved.filter(Boolean).length, solved.length], [193, 196]);
  });
});

describe('the original runner’s maps', () => {
  for (const [name, { rows, columns, noInput, win }] of expectedOf('runner')) {
    it(`${name} plays as recorded, step for step, and findRun wins it`, () => {
      const map = parseMap(read('runner', 'maps', name));
      assert.deepEqual([map.rows, map.columns], [rows, columns]);
      assert.deepEqual(simulate(map, []), noInput);
      assert.deepEqual(simulate(map, win.jumps), { result: 'won', steps: win.steps });
      assert.equal(simulate(map, findRun(map)).result, 'won');
    });
  }
});
