import { expect } from 'chai';
import { parseLevels } from '../../../src/sokoban/engine/index.js';
import { levelToText } from '../../../src/sokoban/engine/level-to-text.js';
import { writeSok } from '../../../src/sokoban/engine/write-sok.js';
import { levelOf, seeded } from '../support.js';

/** Each could be taken for something else: a row, moves, a key or the end of a comment. */
const WORDS = [
  'Oats',
  'Café ☕',
  '12',
  '#7 (2)',
  '#####',
  'Dull',
  'rRR',
  'Title: Rye',
  'Date: 2020',
  'Solution: rRR',
  'Moves: lurd',
  'WWW',
  '<L>',
  '* * *',
  'boxorder: 1',
  ':: aside',
  '> quote',
  '; mark',
  'Comment-End:',
];

const pick = (below, choices) => choices[below(choices.length)];
const some = (below, most, make) => Array.from({ length: below(most + 1) }, make);

/** A room with ragged, indented walls around it, and perhaps a doorway, colours and ornaments. */
function randomBoard(below) {
  const [width, height, indent] = [4 + below(4), 3 + below(3), below(4)];
  const rows = Array.from({ length: height + 2 }, (_, y) =>
    Array.from({ length: width + 2 }, (_, x) => (x % (width + 1) && y % (height + 1) ? ' ' : '#')),
  );
  const free = [...Array(width * height).keys()];
  const put = (symbol) => {
    const [cell] = free.splice(below(free.length), 1);
    rows[1 + Math.floor(cell / width)][1 + (cell % width)] = symbol;
  };
  const boxes = 1 + below(3);
  for (const symbol of '$.'.repeat(boxes) + '*'.repeat(below(2)) + '#'.repeat(below(3)))
    put(symbol);
  const doorway = [
    [0, 2],
    [height + 1, 2],
    [2, 0],
    [2, width + 1],
  ].at(below(10));
  if (doorway) rows[doorway[0]][doorway[1]] = '@';
  else put('@');
  if (below(2)) rows[0][0] = ' ';
  const lines = rows.map(
    (row) => ' '.repeat(indent) + row.join('') + (row.includes('@') ? '' : '#'.repeat(below(3))),
  );
  const ornament = () => ' '.repeat(below(6)) + pick(below, ['#', '###', '*', '# #']);
  if (!doorway && !below(3)) lines.unshift(ornament());
  if (!doorway && !below(3)) lines.push(ornament());
  const colors = some(below, boxes, () => below(4));
  const orders = `\nboxorder: ${colors.join(' ')}\ngoalorder: ${colors.toReversed().join(' ')}`;
  return levelOf(lines.join('\n') + orders) ?? randomBoard(below);
}

function randomLevel(below) {
  const word = () => (below(4) ? pick(below, WORDS) : '');
  const comment = some(below, 3, () => pick(below, WORDS)).join('\n');
  const moveLists = some(below, 2, () => ({
    title: pick(below, ['Solution', 'Best 12/3', '']),
    lurd: `r${some(below, 200, () => pick(below, 'lurdLURD')).join('')}`,
  }));
  const remarks = below(4) ? '' : ':: For the editor';
  return {
    ...randomBoard(below),
    title: word(),
    author: word(),
    moveLists,
    ...(comment && { comment }),
    ...(remarks && { remarks }),
  };
}

describe('what Sokoban writes', () => {
  it('reads back from a copy of a level, trimmed or not', () => {
    const below = seeded('copy');
    for (let run = 0; run < 1500; run++) {
      const level = randomLevel(below);
      const text = levelToText(level);
      for (const pasted of [text, text.trim(), `\n${text}\n`.replaceAll('\n', '\r\n')]) {
        const { levels, problems } = parseLevels(pasted);
        expect([levels, problems], text).to.eql([[{ ...level, moveLists: [] }], []]);
      }
    }
  });

  it('reads back from a download, with the moves so far', () => {
    const below = seeded('download');
    for (let run = 0; run < 700; run++) {
      const levels = [randomLevel(below), ...some(below, 3, () => randomLevel(below))];
      const notes = below(2) && { author: pick(below, WORDS), comment: pick(below, WORDS) };
      const collection = {
        title: below(2) ? pick(below, WORDS) : '',
        ...notes,
        levels,
        problems: [],
      };
      const text = writeSok(collection);
      expect(parseLevels(text), text).to.eql(collection);
    }
  });

  it('keeps the indent of a first row as floor', () => {
    const level = levelOf('  ###\n###.#\n#@$ #\n#####');
    expect(levelToText(level)).to.equal('--###\n###.#\n#@$ #\n#####');
  });
});
