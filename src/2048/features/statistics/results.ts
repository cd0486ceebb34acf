// The record behind the statistics. It outlasts the games themselves, so it is small.
import * as v from 'valibot';
import { count, listOf, type RecordKind } from '../../../shared/storage/index.js';

const MOST_RESULTS = 1000;
const MAX_RANK = 31;

/** `endedAt` is in milliseconds since 1970, and `topRank` is the highest tile's power of two. */
export type GameResult = readonly [id: string, endedAt: number, score: number, topRank: number];

const oldestFirst = (a: GameResult, b: GameResult) =>
  a[1] - b[1] || a[2] - b[2] || (a[0] < b[0] ? -1 : 1);

/** The finished games of one board size and set of limits. One that ends again counts once, as it ended last. */
export const RESULTS: RecordKind<readonly GameResult[]> = {
  name: 'results',
  version: 1,
  shape: listOf(v.tuple([v.string(), count, count, v.pipe(count, v.maxValue(MAX_RANK))])),
  merge(kept, other) {
    const latest = new Map(
      [...kept, ...other].sort(oldestFirst).map((result) => [result[0], result]),
    );
    return [...latest.values()].sort(oldestFirst).slice(-MOST_RESULTS);
  },
};
