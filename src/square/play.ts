import type { LevelPlay } from '../shared/controller/level-controller.js';
import { boardIdsBy } from '../shared/core/board-ids.js';
import { seedRandom } from '../shared/core/random.js';
import type { Level } from './engine/board.js';
import type { LevelProblem } from './engine/check-level.js';
import type { Turn } from './engine/game.js';
import { LEVELS } from './engine/levels.js';

/** A set of levels. The game's own has the id 0, and a loaded one a hash of its levels. */
export interface Pack {
  id: number;
  levels: readonly Level[];
  /** The levels that were left out. */
  problems: readonly LevelProblem[];
  /** What to list it as, if it has just been opened. */
  name?: string;
}

export const OWN_PACK: Pack = { id: 0, levels: LEVELS, problems: [] };

/** Stored games are found by these exact ids: never change them. */
export const boardIdsOf = boardIdsBy(({ rows }: Level) =>
  ['', '/'].map((start) => seedRandom(start + rows.join()).toString(36)).join(''),
);

/** Whether a level is a day's board: only those and the built-in levels have a seed. */
export const isDaily = (level: Level): boolean =>
  level.seed !== undefined && !LEVELS.includes(level);

/** The day of a pack that is a day's board. */
export const dayOf = ({ levels: [level] }: Pack): string | undefined =>
  isDaily(level) ? level.seed : undefined;

/** Limits the tries kept for undo, because every autosave writes all of them. */
const MAX_EARLIER_TRIES = 100;

/** The turns on one level. */
export interface Attempt {
  /** On a day's board, tells this game's tries from those of another tab or device. */
  id?: string;
  seed: string;
  history: readonly Turn[];
  /** The tries before each restart, oldest first. */
  earlier: readonly (readonly Turn[])[];
  /** The player has seen a hint on this level. */
  isHelped?: boolean;
}

export type Play = LevelPlay<Pack, Attempt>;

export const hasTurns = ({ history, earlier }: Attempt): boolean =>
  history.length + earlier.length > 0;

export function restarted(attempt: Attempt): Attempt {
  const { history, earlier } = attempt;
  if (!history.length) return attempt;
  return { ...attempt, history: [], earlier: [...earlier, history].slice(-MAX_EARLIER_TRIES) };
}

/** Takes back a turn, or at the start a restart. */
export function undone(attempt: Attempt): Attempt {
  const { history, earlier } = attempt;
  if (history.length) return { ...attempt, history: history.slice(0, -1) };
  return { ...attempt, history: earlier.at(-1) ?? [], earlier: earlier.slice(0, -1) };
}
