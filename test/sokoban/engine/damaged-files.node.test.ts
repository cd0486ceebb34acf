import { expect } from 'chai';
import { playMoves, startGame } from '../../../src/sokoban/engine/game.js';
import { parseLevels } from '../../../src/sokoban/engine/index.js';
import { playManyMoves } from '../../../src/sokoban/engine/play-moves.js';
import { writeSok } from '../../../src/sokoban/engine/write-sok.js';
import { levelSetOf, readLevelSet } from '../../../src/sokoban/level-set.js';
import { codeOf, fixtureText, randomLevel, seeded } from '../support.js';

const HABITS = ['many-notes.sok', 'titles-below.xsb', 'doorways.txt', 'ornaments.txt'];
const FILES = await Promise.all(
  ['sample.sok', 'sample.slc', ...HABITS.map((name) => `habits/${name}`)].map(fixtureText),
);
const JUNK = [
  ...'#@$.*+ \n\r\t|()[<>"&;:-9B',
  ...['99(', '<L>', '<L/>', '<!--', '&#x110000;'],
  ...['Comment:', 'Comment-End:', '-', '*', ':: a', 'Dull', 'Title: b', '; 1', 'rR'].map(
    (line) => `\n${line}\n`,
  ),
];

describe('a damaged level file', () => {
  it('gives levels that are written back whole, or a coded error', () => {
    const below = seeded('fuzz');
    let read = 0;
    for (let round = 0; round < 3000; round++) {
      let text = FILES[round % FILES.length];
      for (let edits = 1 + below(5); edits; edits--) {
        const at = below(text.length);
        text = text.slice(0, at) + JUNK[below(JUNK.length)] + text.slice(at + below(3));
      }
      const code = codeOf(() => {
        const collection = parseLevels(text);
        if (!collection.levels.length) return;
        const stored = readLevelSet(writeSok(collection), true);
        expect(stored.levels, text).to.eql(collection.levels);
        expect(stored.id).to.equal(levelSetOf(collection, { isFile: true }, text).id);
        read++;
      });
      expect(code, `${code} in ${text}`).to.be.oneOf([undefined, 'bad-level', 'too-large']);
    }
    expect(read).to.be.above(1500);
  });

  it('has its saved moves played as single steps would play them', () => {
    const below = seeded('moves');
    for (let round = 0; round < 200; round++) {
      const start = startGame(randomLevel(below));
      const moves = Array.from({ length: 40 }, () => 'lurdLURD'[below(8)]).join('');
      expect(playManyMoves(start, moves)).to.eql(playMoves(start, moves));
    }
  });
});
