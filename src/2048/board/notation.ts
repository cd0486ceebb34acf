// Moves as an author writes them: `L D R`, `LDR` or `left, down`, and `L@d1=4` to place the new tile.
import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';

export interface WrittenMove {
  direction: Direction;
  /** Rows and columns count from 0. `null` is no new tile, and without it the seed decides. */
  newTile?: { row: number; column: number; value: number } | null;
}

const MOVE = /^(\w+)(@-|@([a-h])([1-8])(?:=([24]))?)?$/;

/** The words of a line or an answer. Letters that are run together become one word each. */
export function wordsOf(text: string): string[] {
  const words = text.match(/[^\s,]+/g) ?? [];
  return words.flatMap((word) => (/^[urdl]+$/i.test(word) ? [...word] : word));
}

export function readDirection(word: string): Direction | undefined {
  const name = word.toLowerCase();
  return DIRECTIONS.find((direction) => direction === name || direction[0] === name);
}

export function readMove(word: string): WrittenMove | undefined {
  const [, name = '', place, column, row, value = 2] = MOVE.exec(word.toLowerCase()) ?? [];
  const direction = readDirection(name);
  if (!direction) return undefined;
  if (!column) return { direction, newTile: place ? null : undefined };
  return {
    direction,
    newTile: { row: Number(row) - 1, column: 'abcdefgh'.indexOf(column), value: Number(value) },
  };
}
