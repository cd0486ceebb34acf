import type {
  CommonEvents,
  Emitted,
  GameEvent,
  GameStatus,
  MoveEvents,
  SaveEvents,
} from '../shared/events.js';
import type { Change } from './commands.js';
import { maxTile } from './engine/board.js';
import type { EndReason, Session } from './session.js';

export interface Game2048State {
  readonly status: GameStatus;
  /** As in `game-over`: the same across undo and reload. */
  readonly id: string;
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  /** Face values by rows from the top, 0 for empty. */
  readonly cells: readonly number[];
  readonly maxTile: number;
  readonly score: number;
  /** The best score on a board of this size, under these limits. */
  readonly best: number;
  readonly moves: number;
  /** `null` without a `move-limit`. */
  readonly movesLeft: number | null;
  /** Whole seconds, rounded up. `null` without a `time-limit`. */
  readonly timeLeft: number | null;
  readonly target: number;
  readonly over: boolean;
  /** Whether this game has reached the target. */
  readonly won: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** 1 for the player's first game of its day, then 2 and so on. `null` for a game that is no day's. */
  readonly attempt: number | null;
  /** Days in a row, up to today or yesterday, whose first try the player finished without autoplay. */
  readonly streak: number;
  /** The detail of the `game-over` that ended this game, for a page that came too late to hear it. */
  readonly result: Game2048EventMap['game-over']['detail'] | null;
}

export interface Game2048Result {
  /** The same across undo and reload, so that a leaderboard can keep one entry for each game. */
  id: string;
  seed: string;
  score: number;
  moves: number;
  maxTile: number;
  width: number;
  height: number;
  undos: number;
  assisted: boolean;
  fromSave: boolean;
  attempt: number | null;
}

export interface Game2048EventMap
  extends
    CommonEvents<'2048', Game2048State, Change['reason'], Game2048Result>,
    MoveEvents<'2048', Game2048State, { points: number }>,
    SaveEvents<'2048'> {
  'game-over': GameEvent<'2048', Game2048Result & { reason: EndReason }>;
  'game-quit': GameEvent<'2048'>;
}

/** @internal */
export function resultOf({
  session,
  attempt,
}: {
  session: Session;
  attempt: number | null;
}): Game2048Result {
  const { game, id } = session;
  const { seed, score, moves, width, height, undos, assisted, fromSave } = game;
  const counts = { score, moves, maxTile: maxTile(game), width, height, undos };
  return { id, seed, ...counts, assisted, fromSave, attempt };
}

/** @internal The events of a change that has just happened. */
export function eventsFor(
  change: Change,
  now: { state: Game2048State; session: Session; attempt: number | null; endReason?: EndReason },
): Emitted<Game2048EventMap>[] {
  const { state, endReason: reason } = now;
  const over = reason ? [{ type: 'game-over', facts: { ...resultOf(now), reason } } as const] : [];
  switch (change.reason) {
    case 'move': {
      const { direction, points, won } = change;
      const events: Emitted<Game2048EventMap>[] = [
        { type: 'game-move', facts: { direction, points, state } },
      ];
      if (won) events.push({ type: 'game-won', facts: resultOf(now) });
      return [...events, ...over];
    }
    case 'over':
      return over;
    case 'undo':
    case 'reset':
    case 'load':
      return [{ type: `game-${change.reason}`, facts: { state } }];
    default:
      return [];
  }
}

declare global {
  interface ArcadeEventsByGame {
    '2048': Game2048EventMap;
  }
}
