import * as v from 'valibot';
import type { Try } from '../../controller/days.js';
import { count, listOf, type RecordKind } from '../../storage/index.js';

/** Of a day's practice, only this many tries are remembered: enough to number the next. */
const MOST_PRACTICE = 5;

const result = v.object({ score: count, isOwn: v.boolean(), endedAt: count });
const entry = { id: v.string(), attempt: count, startedAt: count, isOnTime: v.boolean() };

const inOrder = (a: Try, b: Try) =>
  a.attempt - b.attempt || a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1);

/** A game began when it first began, and has the result that it ended with last. */
function mergeCopies([first, ...later]: Try[]): Try {
  const results = [first, ...later].flatMap((each) => each.result ?? []);
  const last = results.sort((a, b) => a.endedAt - b.endedAt || a.score - b.score).at(-1);
  return { ...first, ...(last && { result: last }) };
}

/** A day's tries. Like every table's rows they are never dropped for room. */
export const DAY: RecordKind<readonly Try[]> = {
  name: 'day',
  version: 1,
  shape: listOf(v.object({ ...entry, result: v.optional(result) })),
  merge(kept, other) {
    const all = [...kept, ...other].sort(inOrder);
    const ids = new Set(all.map(({ id }) => id));
    const tries = [...ids].map((id) => mergeCopies(all.filter((each) => each.id === id)));
    return tries.filter(({ attempt }, at) => attempt === 1 || at >= tries.length - MOST_PRACTICE);
  },
};
