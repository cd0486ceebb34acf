import { expect } from 'chai';
import { readDiagram } from '../../../src/2048/board/diagram.js';
import {
  boardToText,
  encodeReplay,
  move,
  newGame,
  parseBoard,
} from '../../../src/2048/engine/index.js';
import { sessionFromBoard } from '../../../src/2048/session.js';

const POSITION = '2 2 . / . . . / . . 4';
const read = (more) =>
  readDiagram({ position: POSITION, line: '', seed: null, answer: '', step: 0, ...more });
const stepsOf = ({ line }) =>
  Array.from({ length: line.length + 1 }, (_, step) => boardToText(line.gameAfter(step)));

describe("a board's line", () => {
  it('puts each new tile where the author says', () => {
    expect(stepsOf(read({ line: 'L@c1 D@b2=4, right@-' }))).to.eql([
      POSITION,
      '4 . 2 / . . . / 4 . .',
      '. . . / . 4 . / 8 . 2',
      '. . . / . . 4 / . 8 2',
    ]);
  });

  for (const line of ['L D R', 'ldr', 'Left,down\n RIGHT']) {
    it(`plays ${JSON.stringify(line)} as a game with that position and seed does`, () => {
      for (const seed of [undefined, 'a', 'b']) {
        const start = sessionFromBoard(parseBoard(POSITION), 0.1, seed).game;
        const end = ['left', 'down', 'right'].reduce((game, way) => move(game, way), start);
        expect(stepsOf(read({ line, seed }))[3]).to.equal(boardToText(end));
      }
    });
  }

  it('takes a replay, with its own position', () => {
    const start = newGame({ seed: 'replay' });
    const end = move(move(start, 'left'), 'down');
    const steps = stepsOf(read({ line: encodeReplay(end) }));
    expect([steps[0], steps.at(-1)]).to.eql([start, end].map(boardToText));
  });

  it('may be long', () => {
    const { line } = read({ position: '2 . / . .', line: 'R@- L@- '.repeat(5000) });
    const shown = [10_000, 1].map((step) => boardToText(line.gameAfter(step)));
    expect(shown).to.eql(['2 . / . .', '. 2 / . .']);
  });

  for (const [markup, cause] of [
    [{ line: 'L lift' }, { reason: 'not-a-move', move: 2, word: 'lift' }],
    [{ line: 'L@c1=8' }, { reason: 'not-a-move', move: 1, word: 'L@c1=8' }],
    [{ line: 'L@- L' }, { reason: 'blocked-move', move: 2, word: 'L' }],
    [{ line: 'L@a1' }, { reason: 'taken-cell', move: 1, word: 'L@a1' }],
    [{ line: 'L@d1' }, { reason: 'taken-cell', move: 1, word: 'L@d1' }],
    [{ line: 'L@a4' }, { reason: 'taken-cell', move: 1, word: 'L@a4' }],
    [{ answer: 'L north' }, { reason: 'bad-answer', word: 'north' }],
    [
      { line: 'L@-', step: 1, answer: 'L' },
      { reason: 'bad-answer', word: 'L' },
    ],
    [{ line: '1-4-4-cut' }, undefined],
  ]) {
    it(`refuses ${JSON.stringify(markup)}`, () => {
      const { error, answers } = read(markup);
      expect([error.code, error.cause, answers]).to.eql(['bad-replay', cause, []]);
    });
  }
});
