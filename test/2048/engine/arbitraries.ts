import fc from 'fast-check';
import { move, newGame } from '../../../src/2048/engine/index.js';

export const DIRECTIONS = ['up', 'right', 'down', 'left'];

export const check = (...parts) => fc.assert(fc.property(...parts), { seed: 2048, numRuns: 300 });
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const playAll = (game, moves) =>
  moves.reduce((now, direction) => move(now, direction), game);

const sides = fc.integer({ min: 2, max: 8 });
const cell = fc.constantFrom(0, 0, 2, 2, 4, 8, 2 ** 30, 2 ** 31);

export const directions = fc.constantFrom(...DIRECTIONS);

export const boards = fc
  .tuple(sides, sides)
  .chain(([width, height]) =>
    fc
      .array(cell, { minLength: width * height, maxLength: width * height })
      .map((cells) => ({ width, height, cells })),
  );

export const games = fc
  .tuple(
    fc.record({
      width: sides,
      height: sides,
      seed: fc.string({ minLength: 1, unit: 'binary' }),
      fourChance: fc.constantFrom(0, 0.1, 0.5, 1),
    }),
    fc.array(directions, { maxLength: 80, size: 'max' }),
  )
  .map(([options, moves]) => playAll(newGame(options), moves));
