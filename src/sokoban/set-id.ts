// Stored progress is found by these exact numbers: never change them.
import { boardIdsBy } from '../shared/core/board-ids.js';
import { nextRandom, randomValue, seedRandom } from '../shared/core/random.js';
import { codeOf } from './engine/ascii.js';
import type { Board } from './engine/draft.js';
import { FLOOR, type Piece } from './engine/level.js';

const [COMMA, COLON, ZERO] = [',', ':', '0'].map(codeOf);

/** One character of `seedRandom`. */
const mix = (hash: number, code: number): number => randomValue(nextRandom(hash) ^ code) | 0;

function mixText(hash: number, text: string): number {
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function mixDigits(hash: number, value: number): number {
  return mix(value < 10 ? hash : mixDigits(hash, Math.floor(value / 10)), ZERO + (value % 10));
}

function mixPiece(hash: number, { cell, color }: Piece): number {
  return mixDigits(mix(mixDigits(mix(hash, COMMA), cell), COLON), color);
}

/** The `seedRandom` of `width,terrain,player,cell:color,…`, without building a text that long. */
function hashOf({ width, terrain, player, boxes, goals }: Board): number {
  const ground = mixText(mix(mixDigits(0, width), COMMA), terrain);
  const start = mixDigits(mix(ground, COMMA), player);
  return goals.reduce(mixPiece, boxes.reduce(mixPiece, start)) >>> 0;
}

export const idOf = (boards: readonly Board[]): string =>
  `${boards.length}-${seedRandom(boards.map(hashOf).join()).toString(36)}`;

/** A hash of what the player can reach, as seen from the start. Decoration does not change it. */
export function puzzleOf({ width, terrain, player, boxes, goals }: Board, hash = 0): number {
  const [top, left] = [Math.floor(player / width), player % width];
  const placeOf = (cell: number) => (Math.floor(cell / width) - top) * 1024 + (cell % width) - left;
  // Where each stretch of floor starts and ends says all there is to say about it.
  for (let cell = terrain.indexOf(FLOOR); cell >= 0; cell = terrain.indexOf(FLOOR, cell)) {
    hash = mix(hash, placeOf(cell));
    while (terrain[cell] === FLOOR) cell++;
    hash = mix(hash, placeOf(cell));
  }
  const mixPiece = (sum: number, { cell, color }: Piece) =>
    terrain[cell] === FLOOR ? mix(mix(sum, placeOf(cell)), color) : sum;
  return goals.reduce(mixPiece, boxes.reduce(mixPiece, hash));
}

/** Two hashes, since one of 32 bits would soon give two of a large file's levels the same id. */
export const boardIdsOf = boardIdsBy((board: Board) =>
  [1, 2].map((start) => (puzzleOf(board, start) >>> 0).toString(36)).join(''),
);
