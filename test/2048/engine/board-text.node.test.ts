import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { boardToText, parseBoard } from '../../../src/2048/engine/index.js';

const SEEDED = { seed: 2048, numRuns: 300 };
const POSITIONS = JSON.parse(readFileSync('test/fixtures/2048/positions.json', 'utf8'));
const side = fc.integer({ min: 2, max: 8 });
const cell = fc.oneof(
  fc.constant(0),
  fc.integer({ min: 1, max: 31 }).map((rank) => 2 ** rank),
);
const boards = fc
  .tuple(side, side)
  .chain(([width, height]) =>
    fc
      .array(cell, { minLength: width * height, maxLength: width * height })
      .map((cells) => ({ width, height, cells })),
  )
  .filter(({ cells }) => cells.some(Boolean));
const rowEnds = fc.constantFrom('\n', '\r\n', '\r', '/', ' / ', '\n\n', ' /\n');

const rowsOf = ({ width, height, cells }) =>
  Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
const write = (board, empty, gap, rowEnd) =>
  rowsOf(board)
    .map((row) => row.map((value) => value || empty).join(gap))
    .join(rowEnd);

function errorOf(text) {
  try {
    parseBoard(text);
  } catch (error) {
    return error;
  }
  throw new Error(`${text} was read.`);
}

describe('a position as text', () => {
  it('is written on one line, and reads back', () => {
    expect(boardToText({ width: 3, height: 2, cells: [2, 0, 0, 4, 16, 0] })).to.equal(
      '2 . . / 4 16 .',
    );
    fc.assert(
      fc.property(boards, (board) => void expect(parseBoard(boardToText(board))).to.eql(board)),
      SEEDED,
    );
  });

  it('reads the same with any gap, mark for an empty cell, row end and margin', () => {
    const gaps = fc.constantFrom(' ', '   ', '\t', ',', ', ', ',\t', ';', '|', ' | ', '\u00a0');
    const [marks, margins] = [fc.constantFrom(...'.0-_'), fc.constantFrom('', '\n', '\n  \n ')];
    const reads = (board, mark, gap, rowEnd, margin) => {
      const text = `\ufeff${margin}${write(board, mark, gap, rowEnd)}${margin}`;
      expect(parseBoard(text)).to.deep.equal(board);
    };
    fc.assert(fc.property(boards, marks, gaps, rowEnds, margins, reads), SEEDED);
  });

  it('reads a spreadsheet’s empty fields, at the ends of a row and in whole rows too', () => {
    const reads = (board, gap, rowEnd, last) =>
      void expect(parseBoard(write(board, '', gap, rowEnd) + last)).to.deep.equal(board);
    const [gaps, last] = [fc.constantFrom(...'\t,;'), fc.constantFrom('', '\r\n')];
    fc.assert(fc.property(boards, gaps, rowEnds, last, reads), SEEDED);
  });

  for (const { from, text, board } of POSITIONS) {
    it(`reads ${from}`, () => {
      for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`]) {
        expect(boardToText(parseBoard(saved))).to.equal(board);
      }
    });
  }

  it('gains no column from a separator after each row, if the empty cells are spelled', () => {
    const reads = (board, mark, gap, last) => {
      fc.pre(board.cells.includes(0));
      expect(parseBoard(write(board, mark, gap, `${gap}\n`) + last(gap))).to.eql(board);
    };
    const [marks, gaps] = [fc.constantFrom(...'.0-_'), fc.constantFrom(', ', ...'\t,;')];
    const lasts = fc.constantFrom(String, () => '');
    fc.assert(fc.property(boards, marks, gaps, lasts, reads), SEEDED);
  });

  it('reads any board as JSON, compact or indented', () => {
    const reads = (board, indent) =>
      void expect(parseBoard(JSON.stringify(rowsOf(board), null, indent))).to.eql(board);
    fc.assert(fc.property(boards, fc.constantFrom(0, 2, '\t'), reads), SEEDED);
  });

  it('keeps a blank first row of a console game', () => {
    const text = '| | |\n-----\n|2| |\n-----\n|4|8|';
    expect(boardToText(parseBoard(text))).to.equal('. . / 2 . / 4 8');
  });

  for (const [name, text] of Object.entries({
    'with both zeros and blanks': '2,0,\n,4,8',
    'as NumPy prints floats': '[[2. 0. 0.]\n [0. 4. 8.]]',
    'as an array in C': '{\n  {2, 0, 0},\n  {0, 4, 8},\n};',
    'in a frame of plus signs': '+-+-+-+\n|2| | |\n+-+-+-+\n| |4|8|\n+-+-+-+',
    'indented by tabs': '\n\t\t2 . .\n\t\t. 4 8\n\t',
    'as a Markdown table': '| 2 |   | . |\n|---|:-:|---|\n|   | 4 | 8 |',
    'as a table with a blank head': '| | | |\n|-|-|-|\n| 2 | | |\n| | 4 | 8 |',
    'as a centred table': '|2| | |\n|:-:|:-:|:-:|\n| |4|8|',
    'parted and indented by tabs': '\n\t\t2\t.\t.\n\t\t.\t4\t8\n\t',
    'with a semicolon after each row': '2 . .;\n. 4 8;',
    'with decimal points': '2.0,0.0,0.0\n0.0,4.0,8.0',
    'with quoted fields': '"2","",""\r\n"","4","8"\r\n',
    'with wide digits and long dashes': '２　–　—／．　４　８',
    'with mixed gaps': '2, . ; .\n. 4|8',
  })) {
    it(`reads one ${name}`, () => {
      expect(parseBoard(text)).to.deep.equal({ width: 3, height: 2, cells: [2, 0, 0, 0, 4, 8] });
    });
  }

  for (const [text, code, row] of [
    ['2 . . / 4 . / . . .', 'bad-size', 2],
    ['2 . / 4 . / . . .', 'bad-size', 3],
    ['My board\n2 .\n. 4', 'bad-tile', 1],
    ['2 / 4', 'bad-size', 1],
    ['2 . . . . . . . . / . . . . . . . . .', 'bad-size', 1],
    ...['3', '1', '-2', '2.5', '0x10', '2e1', 'x', '3K', '4G', '4294967296'].map((word) => [
      `2 . / . ${word}`,
      'bad-tile',
      2,
    ]),
  ]) {
    it(`refuses ${text} with ${code} and its row`, () => {
      const error = errorOf(text);
      expect([error.name, error.code, error.cause.row]).to.eql(['ArcadeError', code, row]);
      expect(error.message).to.contain(`row ${row}`);
    });
  }

  it('refuses too few or too many rows, a board with no tile, and a long text', () => {
    const texts = ['', '2 4 8 2', '2 . /'.repeat(9), '. . / . .', '2 . / . .'.padEnd(10_001)];
    expect(texts.map((text) => errorOf(text).code).join(' ')).to.equal(
      'bad-size bad-size bad-size bad-tile too-large',
    );
  });

  it('gives a valid board or an ArcadeError for any text', () => {
    const pieces = fc.array(fc.constantFrom(...'248. ,\t/|x'), { maxLength: 14, size: 'max' });
    const outcomes = new Set();
    const isSound = (parts) => {
      try {
        const { width, height, cells } = parseBoard(parts.join(''));
        outcomes.add(cells.length === width * height ? 'board' : 'misshapen');
      } catch (error) {
        outcomes.add(error.code);
      }
    };
    fc.assert(fc.property(pieces, isSound), { ...SEEDED, numRuns: 5000 });
    expect(outcomes).to.have.keys('board', 'bad-size', 'bad-tile');
  });
});
