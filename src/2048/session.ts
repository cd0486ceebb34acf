import { randomToken } from '../shared/core/random.js';
import { isCell, isCount, isSize, maxTile } from './engine/board.js';
import type { SaveLayout } from './engine/encode-save.js';
import type { Game, Position } from './engine/game.js';
import { MAX_UNDO, MOVES_PER_CHARACTER } from './engine/move-log.js';

/** A game, and what the widget knows about it beyond the rules. It is stored as it is. */
export interface Session {
  readonly game: Game;
  /** Stays the same across undo and reload. */
  readonly id: string;
  /** The page's own size, `src` and seed when the game began. It resumes while they hold. */
  readonly setup: string;
  readonly layout: SaveLayout;
  /** The highest tile reached, undone or not, so that a game is won only once. */
  readonly peak: number;
  /** Whether its score may raise the best. */
  readonly ranked: boolean;
}

/** A session from a save, before it joins a page. */
export type LoadedSession = Omit<Session, 'setup'>;

export function freshSession(game: Game, layout: SaveLayout = 'standard'): LoadedSession {
  const { fromSave } = game;
  return { game, id: randomToken(), layout, peak: fromSave ? maxTile(game) : 0, ranked: !fromSave };
}

/** The last move's report is for the animation only. */
export function withoutReport(session: Session): Session {
  return { ...session, game: { ...session.game, report: undefined } };
}

/** Checks a session that came out of storage. Throws if a whole part is missing. */
export function isSession({ game, id, setup, layout, peak, ranked }: Session): boolean {
  const { width, height, past, future, log, fourChance } = game;
  const isPosition = ({ cells, score, moves, random, step }: Position) =>
    cells.length === width * height &&
    cells.every(isCell) &&
    [score, moves, random, step].every(isCount);
  const loggedMoves = log.packed.length * MOVES_PER_CHARACTER + log.recent.length;
  const isLogged = ({ step }: Position) =>
    step <= loggedMoves && step >= loggedMoves - log.recent.length;
  return (
    [width, height].every(isSize) &&
    [game, game.start, ...past, ...future].every(isPosition) &&
    [game, ...past, ...future].every(isLogged) &&
    past.length + future.length <= MAX_UNDO &&
    log.recent.every((direction) => [0, 1, 2, 3].includes(direction)) &&
    [id, setup, game.seed, log.packed].every((text) => typeof text === 'string') &&
    [ranked, game.over, game.assisted, game.fromSave].every((flag) => flag === !!flag) &&
    [peak, game.undos].every(isCount) &&
    fourChance >= 0 &&
    fourChance <= 1 &&
    ['standard', 'desktop'].includes(layout)
  );
}
