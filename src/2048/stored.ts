// 2048's records. Every field is spelled out, so that no rename elsewhere changes them.
import * as v from 'valibot';
import { bestKind, count, decode, directionNumber, listOf } from '../shared/storage/index.js';
import type { Format, Snapshot, Version1Page } from '../shared/storage/index.js';
import { isCell, isSize } from './engine/checks.js';
import type { Game, Position } from './engine/game.js';
import { hasMoves, type Session } from './session.js';

const position = v.object({
  cells: listOf(v.custom<number>(isCell)),
  score: count,
  moves: count,
  random: count,
  step: count,
});

const game = v.pipe(
  v.object({
    width: v.custom<number>(isSize),
    height: v.custom<number>(isSize),
    seed: v.string(),
    fourChance: v.number(),
    ...position.entries,
    over: v.boolean(),
    undos: count,
    assisted: v.boolean(),
    fromSave: v.boolean(),
    past: listOf(position),
    future: listOf(position),
    start: position,
    log: v.object({ packed: v.string(), recent: listOf(directionNumber) }),
  }),
  v.check((stored) =>
    [stored, stored.start, ...stored.past, ...stored.future].every(
      ({ cells }) => cells.length === stored.width * stored.height,
    ),
  ),
);

export const sessionShape = v.object({
  game,
  id: v.string(),
  layout: v.picklist(['standard', 'desktop']),
  peak: count,
  ranked: v.boolean(),
  isBranch: v.optional(v.boolean()),
  isReviewed: v.optional(v.boolean()),
  hasBeatenBest: v.optional(v.boolean()),
  moveLimit: v.optional(count),
  timeLimit: v.optional(count),
  deadline: v.optional(count),
  stoppedAt: v.optional(count),
  ending: v.optional(v.picklist(['stuck', 'moves', 'time', 'page'])),
});

const storedGame = v.object({ ...sessionShape.entries, undoLimit: v.optional(count) });

type StoredGame = v.InferOutput<typeof storedGame>;

function positionRecord({ cells, score, moves, random, step }: Position) {
  return { cells, score, moves, random, step };
}

function gameRecord(played: Game): v.InferOutput<typeof game> {
  const { width, height, seed, fourChance, over, undos, assisted, fromSave, log } = played;
  return {
    width,
    height,
    seed,
    fourChance,
    ...positionRecord(played),
    over,
    undos,
    assisted,
    fromSave,
    past: played.past.map(positionRecord),
    future: played.future.map(positionRecord),
    start: positionRecord(played.start),
    log: { packed: log.packed, recent: log.recent },
  };
}

export function sessionRecord(played: Session): v.InferOutput<typeof sessionShape> {
  const { id, layout, peak, ranked, isBranch, isReviewed, hasBeatenBest } = played;
  const marks = { isBranch, isReviewed, hasBeatenBest };
  const { moveLimit, timeLimit, deadline, stoppedAt, ending } = played;
  const limits = { moveLimit, timeLimit, deadline, stoppedAt, ending };
  return { game: gameRecord(played.game), id, layout, peak, ranked, ...marks, ...limits };
}

function snapshotOf(played: Session): Snapshot<StoredGame> {
  const stored = { ...sessionRecord(played), undoLimit: played.undoLimit };
  return { game: stored, hasMoves: hasMoves(played), idPrefix: '' };
}

const session1 = v.object({ ...sessionShape.entries, setup: v.string() });
const GAME_1 = { version: 1, shape: v.object({ session: session1, aside: v.optional(session1) }) };

function readVersion1(text: string): Version1Page<StoredGame> | undefined {
  const old = decode(GAME_1, text);
  if (!old) return undefined;
  const previous = old.aside && snapshotOf(old.aside);
  return { setup: old.session.setup, current: snapshotOf(old.session), previous };
}

/** The highest scores, by board size and limits. */
export const BEST = bestKind(count, Math.max);

export const FORMAT: Format<Session, Session, StoredGame> = {
  name: '2048',
  shape: storedGame,
  best: BEST,
  toSnapshot: snapshotOf,
  fromRecord: (stored) => stored,
  readVersion1,
};
