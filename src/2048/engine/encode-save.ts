import type { Board } from './board.js';
import type { Game } from './game.js';
import { MAX_UNDO } from './move-log.js';

/** `desktop` has one more field than `standard`, and is what the desktop game reads and writes. */
export type SaveLayout = 'standard' | 'desktop';

/** The content of a `.2048` file. */
export interface Save extends Board {
  readonly layout: SaveLayout;
  readonly moves: number;
  readonly score: number;
  /** Earlier boards, oldest first. */
  readonly undo: readonly (readonly number[])[];
}

export const FIELD_BYTES = 4;
const MAX_FIELD = 2 ** 32 - 1;

export function encodeSave(save: Save): Uint8Array<ArrayBuffer> {
  const { layout, width, height, moves, score, cells, undo } = save;
  if (layout !== 'standard' && layout !== 'desktop') {
    throw new TypeError(`Unknown layout: ${layout as string}`);
  }
  const depth = layout === 'desktop' ? [MAX_UNDO] : [];
  const fields = [width, height, moves, score, cells, depth, undo.length, undo].flat(2);
  const view = new DataView(new ArrayBuffer(fields.length * FIELD_BYTES));
  fields.forEach((field, index) => {
    view.setUint32(index * FIELD_BYTES, Math.min(field, MAX_FIELD), true);
  });
  return new Uint8Array(view.buffer);
}

/** What a `.2048` file can hold of a game. */
export function saveFromGame(game: Game, layout: SaveLayout = 'standard'): Save {
  const { width, height, moves, score, cells, past } = game;
  return { layout, width, height, moves, score, cells, undo: past.map((before) => before.cells) };
}
