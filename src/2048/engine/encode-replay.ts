import { rankOf } from './board.js';
import type { Game } from './game.js';
import { packMoves } from './move-log.js';

export const REPLAY_VERSION = 1;

/** Leaves only letters, digits and underscores. */
function escapeField(field: string | number): string {
  return String(field).replace(/[^a-z\d]/gi, (other) => `_${other.charCodeAt(0).toString(36)}_`);
}

/** The game so far as URL-safe text, at a third of a character a move. */
export function encodeReplay(game: Game): string {
  const { width, height, fourChance, seed, step, undos, assisted, fromSave, log } = game;
  const { score, moves, random, cells } = step ? game.start : game;
  const start = fromSave ? [score, moves, random, ...cells.map(rankOf)].join('x') : '';
  const fields = [REPLAY_VERSION, width, height, fourChance, seed, step, undos, +assisted, start];
  return [...fields.map(escapeField), packMoves(log, step)].join('-');
}
