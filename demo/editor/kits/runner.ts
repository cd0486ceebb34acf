import { html } from 'lit';
import { parseMap } from '../../../src/runner/engine/index.js';
import { MAX_ROWS, withoutBlankEnd } from '../../../src/runner/engine/map.js';
import { newCube } from '../../../src/runner/engine/physics.js';
import type { Kit } from '../kit.js';
import { EMPTY, sheetOf, textOf } from '../sheet.js';
import { spotOf } from './runner-spot.js';

const PALETTE = [
  ['b', 'Block', 'block'],
  ['s', 'Spike', 'spike'],
  ['j', 'Jump pad', 'spring'],
  ['f', 'Finish', 'flag'],
].map(([id, label, look]) => ({ id, label, art: html`<span class=${look}></span>` }));

const gap = (length: number) => '.'.repeat(length);

/** Ten rows of a course that ends in a wall of finish tiles, with these rows above its ground. */
function course(length: number, lowest: string[] = []): string {
  const rows = [...Array<string>(9 - lowest.length).fill(''), ...lowest];
  return [...rows.map((row) => `${row.padEnd(length, '.')}f...`), 'b'.repeat(length + 4)].join(
    '\n',
  );
}

const LEDGE = `${gap(36)}bbbbbbbb`;

export const kit: Kit = {
  name: 'runner',
  palette: PALETTE,
  emptyLabel: 'air',
  size: { least: 2, mostColumns: 10_000, mostRows: MAX_ROWS },
  standsOnGround: true,
  startIn: ({ rows }) => spotOf(newCube(), rows.length),
  blank: course(60),
  example: course(58, [LEDGE, LEDGE, `${gap(15)}ss${gap(14)}j.sssbbbbbbbb`]),
  read(text) {
    const cellOf = (symbol: string) => (PALETTE.some(({ id }) => id === symbol) ? [symbol] : EMPTY);
    return sheetOf(
      withoutBlankEnd(text),
      () => true,
      (line) => [...line].map((symbol) => cellOf(symbol.toLowerCase())),
    );
  },
  write: (sheet) => textOf(sheet, (cells) => cells.map(([symbol = '.']) => symbol).join('')),
  check: (text) => void parseMap(text),
  fileOf: (text) => ({ content: `${text}\n`, extension: 'txt' }),
};
