import { randomToken, seedRandom } from '../shared/core/random.js';
import { maxTile, type Board } from './engine/board.js';
import { parseBoard } from './engine/board-text.js';
import { gameFromSave } from './engine/decode-save.js';
import type { SaveLayout } from './engine/encode-save.js';
import { deal, gameAt, type Game } from './engine/game.js';
import { seedOf, type Limits, type Options } from './options.js';

/** Why a game is over: no move is possible, a limit was reached, or the page called `end()`. */
export type EndReason = 'stuck' | 'moves' | 'time' | 'page';

/** A game, and what the widget knows about it beyond the rules. */
export interface Session extends Limits {
  readonly game: Game;
  /** Stays the same across undo and reload. */
  readonly id: string;
  readonly layout: SaveLayout;
  /** The highest tile reached, undone or not, so that a game is won only once. */
  readonly peak: number;
  /** Whether its score may raise the best. */
  readonly ranked: boolean;
  /** The game began with "Play from here". */
  readonly isBranch?: boolean;
  /** The game began with "With new tiles", and can be tried again from its start. */
  readonly isPractice?: boolean;
  /** The player has seen its review, so any further move is assisted. */
  readonly isReviewed?: boolean;
  /** The game's score has passed the best that there was. */
  readonly hasBeatenBest?: boolean;
  /** The page's `undo-limit` when the game was last played. Version 1 did not record it. */
  readonly undoLimit?: number;
  /** Set by the first move under a time limit. Times are in milliseconds since 1970. */
  readonly deadline?: number;
  /** When a timed game ended, so that it goes on showing the time that was left. */
  readonly stoppedAt?: number;
  /** Set once it has ended for good. A game that is merely stuck has none, as undo reopens it. */
  readonly ending?: EndReason;
  /** Why the game was over already when it was loaded. The next move clears it. */
  readonly loadedEnd?: EndReason;
}

export function freshSession(game: Game, layout: SaveLayout = 'standard'): Session {
  const { fromSave } = game;
  return { game, id: randomToken(), layout, peak: fromSave ? maxTile(game) : 0, ranked: !fromSave };
}

/** Notes what the move that has just been made means beyond the rules. `best` is the one before it. */
export function afterMove(session: Session, best: number, byAutoplay: boolean): Session {
  const { game, isReviewed } = session;
  const ranked = session.ranked && !byAutoplay;
  return {
    ...session,
    game: isReviewed ? { ...game, assisted: true } : game,
    peak: Math.max(session.peak, maxTile(game)),
    ranked,
    hasBeatenBest: (ranked && game.score > best) || session.hasBeatenBest,
    loadedEnd: undefined,
  };
}

/** A new game that has all the moves of this one, and so its replay and its coming tiles. */
export function branchFrom(game: Game): Session {
  const start = { ...game, undos: 0, assisted: true, report: undefined };
  return { ...freshSession(start), peak: maxTile(game), ranked: false, isBranch: true };
}

/** A new game from this one's board, with tiles that no game before has had. */
export function practiceFrom(game: Game): Session {
  const [{ width, height, fourChance, cells, score, moves }, seed] = [game, randomToken()];
  const start = { cells, score, moves, random: seedRandom(seed), step: 0 };
  const branch = branchFrom({
    ...gameAt({ width, height, fourChance, seed }, start),
    fromSave: true,
  });
  return { ...branch, isPractice: true };
}

/** A new game from where a file's game began. */
export function backAtStart({ game, layout }: Session): Session {
  const { width, height, seed, fourChance, start } = game;
  const atStart = gameAt({ width, height, seed, fourChance }, start);
  return freshSession({ ...atStart, fromSave: true }, layout);
}

/** As in a file, the new tiles follow from the board, unless the page has a seed. */
export function sessionFromBoard(board: Board, fourChance: number, seed?: string): Session {
  const save = { ...board, layout: 'standard', moves: 0, score: 0, undo: [] } as const;
  const game = gameFromSave(save, { fourChance });
  if (!seed) return freshSession(game);
  const rules = { width: board.width, height: board.height, fourChance, seed };
  const seeded = gameAt(rules, { ...game.start, random: seedRandom(seed) });
  return freshSession({ ...seeded, fromSave: true });
}

/** A new game from the page's position. Nothing if the page gives none, or a wrong one. */
export function positionOf(options: Options): Session | undefined {
  const { source, fourChance } = options;
  try {
    return source ? sessionFromBoard(parseBoard(source), fourChance, seedOf(options)) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a game began with its seed's own deal, as a named save may have, and not from a file or a position. */
export function wasDealt(game: Game): boolean {
  const { random, cells } = deal(game, game.fourChance, game.seed);
  return random === game.start.random && cells.join() === game.start.cells.join();
}

export const hasMoves = ({ game }: Session): boolean => game.moves + game.future.length > 0;

/** The last move's report is for the animation only. */
export function withoutReport(session: Session): Session {
  return { ...session, game: { ...session.game, report: undefined } };
}
