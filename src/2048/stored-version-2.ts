// A game as the first two releases stored it, with every position spelled out.
import * as v from 'valibot';
import { count, directionNumber, listOf } from '../shared/storage/index.js';
import { isCell, isSize } from './engine/checks.js';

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

export const SESSION_2 = v.object({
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
  undoLimit: v.optional(count),
  ending: v.optional(v.picklist(['stuck', 'moves', 'time', 'page'])),
});
