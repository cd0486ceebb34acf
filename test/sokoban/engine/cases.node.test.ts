import { expect } from 'chai';
import { parseLevels, play } from '../../../src/sokoban/engine/index.js';
import { hasWalls } from '../../../src/sokoban/engine/letter-walls.js';
import { readMoves, readSnapshot } from '../../../src/sokoban/engine/read-moves.js';
import { corridor, fixtureText, levelOf } from '../support.js';

/** By file, the facts that its right result names. Unless it says so, a file has no problems. */
const CASES = {
  'cases/title-after-board.xsb': { titles: ['1', '2', '3'] },
  'cases/author-above-board.txt': { authors: ['First maker', 'Second maker', 'Third maker'] },
  'cases/note-after-heading.txt': { titles: ['LEVEL 1', 'LEVEL 2'] },
  'cases/title-after-author.sok': { title: 'Pantry', titles: ['Oats', 'Rye'] },
  'cases/hash-title.sok': { titles: ['#7 (2)'] },
  'cases/title-like-moves.sok': { titles: ['Oats', 'Dull', ''], lists: [[], [], []] },
  'cases/snapshot-notes.sok': {
    titles: ['Oats', ''],
    authors: ['First maker', ''],
    lists: [['rR'], []],
  },
  'cases/current-position.sok': { snapshots: [{ moves: 1, future: 'R' }] },
  'cases/wallless-row.sok': { heights: [6] },
  'cases/top-row-box.txt': { heights: [4], boxes: [2] },
  'cases/player-in-doorway.txt': { stepsDown: [0, 0] },
  'cases/quoted-mail.txt': { boxes: [1] },
  'cases/gt-in-attribute.slc': { titles: ['left -> right'] },
  'cases/typo-in-row.txt': { titles: [], problems: ['unknown-character at 2'] },
  'cases/foreign-symbols.txt': { titles: [], problems: ['unknown-character at 2'] },
  'cases/no-boxes.txt': { titles: [], problems: ['no-boxes at 1'] },
  'more-cases/letter-walls.sok': { heights: [3], boxes: [1] },
  'more-cases/solution-on-one-line.sok': {
    titles: ['Along the wall'],
    lists: [['rRR']],
    comments: [undefined],
  },
};

function factsOf({ title, levels, problems }) {
  const snapshotsOf = (level) =>
    level.moveLists.map(({ lurd }) => {
      return { moves: play(level, lurd).moves, future: readSnapshot(lurd).future };
    });
  return {
    title,
    titles: levels.map((level) => level.title),
    authors: levels.map(({ author }) => author),
    comments: levels.map(({ comment }) => comment),
    heights: levels.map(({ height }) => height),
    boxes: levels.map(({ boxes }) => boxes.length),
    lists: levels.map(({ moveLists }) => moveLists.map(({ lurd }) => lurd)),
    snapshots: levels.flatMap(snapshotsOf),
    stepsDown: levels.map((level) => play(level, 'd').moves),
    problems: problems.map(({ reason, line }) => `${reason} at ${line}`),
  };
}

const BOARD = corridor('#@ $ .#');
/** In `text`, `[]` stands for a board. */
const sketch = (text) => factsOf(parseLevels(text.replaceAll('[]', () => BOARD)));

describe('the Sokoban files that are easy to misread', () => {
  for (const [name, expected] of Object.entries(CASES)) {
    it(`${name} gives its right result`, async () => {
      const facts = factsOf(parseLevels(await fixtureText(name)));
      expect(facts).to.eql({ ...facts, problems: [], ...expected });
    });
  }
});

describe('moves with a label on their line', () => {
  const labels = [
    'Solution',
    'solution 2',
    '; Best Solution (3/2)',
    'Solution/Moves',
    'Solution #1',
    'Moves',
    'LURD',
  ];
  for (const label of labels) {
    it(`are a move list after “${label}:”, in a file and in the field`, () => {
      const line = `${label}: r2R`;
      expect(sketch(`[]\n${line}`)).to.deep.include({ lists: [['r2R']], comments: [undefined] });
      expect([readMoves(line), hasWalls(line)]).to.eql(['rRR', false]);
    });
  }

  it('may wrap, and leave the notes after them to the level', () => {
    const facts = sketch('[]\nSolution: r\nRR\nTitle: Oats\nAuthor: Ana');
    expect(facts).to.deep.include({ lists: [['rRR']], titles: ['Oats'], authors: ['Ana'] });
  });

  it('belong to the board above, unless the next level has begun', () => {
    expect(sketch('[]\n\nSolution: rRR\n[]')).to.deep.include({
      lists: [['rRR'], []],
      titles: ['', ''],
    });
    expect(sketch('Level 1\n[]\n\nLevel 2\nSolution: rRR\n[]').lists).to.eql([[], ['rRR']]);
  });

  it('are not made of a note', () => {
    for (const note of ['Solution: push it right', 'Solution by: Rudd', 'Moves: 3'])
      expect(sketch(`[]\n${note}`)).to.deep.include({ lists: [[]], comments: [note] });
  });
});

describe('walls written as W', () => {
  const forms = {
    'in rows': 'WWWWW\nW@$.W\nWWWWW',
    'with run lengths': '5W|Wpb.W|5W',
    'in a quoted mail': '> WWWWW\n> Wpb.W\n> WWWWW',
    'among other walls': '#####\nWpb.W\nWWWWW',
  };
  for (const [name, text] of Object.entries(forms)) {
    it(`are walls ${name}`, () => {
      expect([levelOf(text), hasWalls(text)]).to.eql([levelOf(corridor('#@$.#')), true]);
    });
  }

  it('leave titles alone, and a slip is reported', () => {
    const { titles, problems } = sketch('WOW\nWWWWW\nWpb.W\nWWWWW\n\nWWWWW\nWpx.W\nWWWWW');
    expect([titles, problems]).to.eql([['WOW'], ['unknown-character at 7']]);
  });

  it('add no level to a file that has others, whose progress is stored under their list', () => {
    expect(sketch('[]\n\nWWWWW\nWpb.W\nWWWWW').heights).to.eql([3]);
  });
});
