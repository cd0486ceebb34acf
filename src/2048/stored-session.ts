// A game as it is stored: little more than its replay. Every field is spelled out, so that no rename elsewhere changes it.
import * as v from 'valibot';
import { DIRECTIONS } from '../shared/core/direction.js';
import { count } from '../shared/storage/index.js';
import { canMove, rankOf } from './engine/board.js';
import { isCell, isSize } from './engine/checks.js';
import {
  deal,
  DEFAULT_FOUR_CHANCE,
  gameAt,
  move,
  positionIn,
  type Game,
  type Position,
} from './engine/game.js';
import { directionIn } from './engine/move-log.js';
import type { Session } from './session.js';
import { SESSION_2 } from './stored-version-2.js';

/** The tiles' ranks, the score, the moves, the random state and the step, each in base 36. */
const POSITION = /^[\da-v]+(,[\da-z]{1,10}){4}$/;
const position = v.pipe(v.string(), v.regex(POSITION));
const flag = v.optional(v.boolean());
const endReason = v.optional(v.picklist(['stuck', 'moves', 'time', 'page']));

/** What is left out has its usual value. */
const SESSION_3 = v.object({
  id: v.string(),
  width: v.custom<number>(isSize),
  height: v.custom<number>(isSize),
  seed: v.string(),
  fourChance: v.optional(v.number()),
  /** Left out where it is the seed's own deal. */
  start: v.optional(position),
  /** The packed moves, a dot, and the latest moves as digits. */
  log: v.pipe(v.string(), v.regex(/^[\w-]*\.[0-3]*$/)),
  /** What undo and redo reach, oldest first. An empty position follows from the one before by its logged move. */
  positions: v.pipe(v.array(v.union([position, v.literal('')])), v.maxLength(16)),
  /** How many of them redo reaches. */
  ahead: v.optional(count),
  peak: count,
  undos: v.optional(count),
  undoLimit: v.optional(count),
  assisted: flag,
  fromSave: flag,
  isDesktop: flag,
  isUnranked: flag,
  isBranch: flag,
  isPractice: flag,
  isReviewed: flag,
  hasBeatenBest: flag,
  moveLimit: v.optional(count),
  timeLimit: v.optional(count),
  deadline: v.optional(count),
  stoppedAt: v.optional(count),
  ending: endReason,
  loadedEnd: endReason,
});

export type StoredSession = v.InferOutput<typeof SESSION_3>;

function writePosition({ cells, score, moves, random, step }: Position): string {
  const ranks = cells.map((value) => rankOf(value).toString(36)).join('');
  return [ranks, ...[score, moves, random, step].map((number) => number.toString(36))].join();
}

function readPosition(text: string): Position {
  const [ranks, ...numbers] = text.split(',');
  const [score, moves, random, step] = numbers.map((number) => parseInt(number, 36));
  const cells = [...ranks].map((rank) => (rank === '0' ? 0 : 2 ** parseInt(rank, 36)));
  return { cells, score, moves, random, step };
}

export function sessionRecord(session: Session): StoredSession {
  const { id, game, peak, undoLimit, moveLimit, timeLimit, deadline, stoppedAt, ending } = session;
  const { width, height, seed, fourChance, log, past, future } = game;
  const start = writePosition(game.start);
  const positions = [...past, game, ...[...future].reverse()];
  return {
    id,
    width,
    height,
    seed,
    fourChance: fourChance === DEFAULT_FOUR_CHANCE ? undefined : fourChance,
    start: start === writePosition(deal(game, fourChance, seed)) ? undefined : start,
    log: `${log.packed}.${log.recent.join('')}`,
    positions: positions.map((each, at) => (at && each.step ? '' : writePosition(each))),
    ahead: future.length || undefined,
    peak,
    undos: game.undos || undefined,
    undoLimit,
    assisted: game.assisted || undefined,
    fromSave: game.fromSave || undefined,
    isDesktop: session.layout === 'desktop' || undefined,
    isUnranked: !session.ranked || undefined,
    isBranch: session.isBranch,
    isPractice: session.isPractice,
    isReviewed: session.isReviewed,
    hasBeatenBest: session.hasBeatenBest,
    moveLimit,
    timeLimit,
    deadline,
    stoppedAt,
    ending,
    loadedEnd: session.loadedEnd,
  };
}

/** Nothing if the positions do not fit the board or the moves. */
function gameOf(stored: StoredSession): Game | undefined {
  const { width, height, seed, fourChance = DEFAULT_FOUR_CHANCE, ahead = 0 } = stored;
  const rules = { width, height, seed, fourChance };
  const [packed, recent] = stored.log.split('.');
  const log = { packed, recent: [...recent].map(Number) };
  const start = stored.start ? readPosition(stored.start) : deal(rules, fourChance, seed).start;
  const fits = ({ cells }: Position) => cells.length === width * height && cells.every(isCell);
  const positions: Position[] = [];
  for (const text of stored.positions) {
    const before = positions.at(-1);
    const direction = before && DIRECTIONS[directionIn(log, before.step)];
    const next = text
      ? readPosition(text)
      : direction && positionIn(move(gameAt(rules, before), direction));
    if (!next || !fits(next)) return undefined;
    positions.push(next);
  }
  const future = positions.splice(positions.length - ahead).reverse();
  const now = positions.pop();
  if (!now || !fits(start)) return undefined;
  const { undos = 0, assisted = false, fromSave = false } = stored;
  const over = !canMove({ ...rules, ...now });
  return { ...rules, ...now, over, undos, assisted, fromSave, past: positions, future, start, log };
}

export function sessionOf(stored: StoredSession): Session | undefined {
  const { id, peak, undoLimit, isBranch, isPractice, isReviewed, hasBeatenBest } = stored;
  const { moveLimit, timeLimit, deadline, stoppedAt, ending, loadedEnd } = stored;
  const game = gameOf(stored);
  const marks = { ranked: !stored.isUnranked, isBranch, isPractice, isReviewed, hasBeatenBest };
  const limits = { undoLimit, moveLimit, timeLimit, deadline, stoppedAt, ending, loadedEnd };
  return (
    game && {
      game,
      id,
      layout: stored.isDesktop ? 'desktop' : 'standard',
      peak,
      ...marks,
      ...limits,
    }
  );
}

/** Reads a game of any version, and gives it in today's form. */
export const STORED_SESSION = v.union([SESSION_3, v.pipe(SESSION_2, v.transform(sessionRecord))]);
