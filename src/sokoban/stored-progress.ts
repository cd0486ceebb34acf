// How levels were finished, by board, and the way there from the records that earlier releases kept by collection.
import * as v from 'valibot';
import { bestKind, count, type RecordKind, type Store } from '../shared/storage/index.js';
import { builtInSet, type LevelSet, type Play } from './level-set.js';
import { finishBy, Progress, type Finish, type Finishes, type FinishResults } from './progress.js';
import { betterSolution } from './solutions.js';

const best = v.tuple([count, count]);
const solution = v.pipe(
  v.tuple([count, count, v.pipe(v.string(), v.regex(/^[\w-]*$/))]),
  v.check(([moves, , packed]) => packed.length === Math.ceil(moves / 3)),
);
const finish = v.union([v.strictTuple([best, solution]), v.strictTuple([best]), v.strictTuple([])]);

function betterFinish(
  [best, solution]: Finish,
  [otherBest = best, other = solution]: Finish,
): Finish {
  if (!otherBest) return [];
  const [moves, pushes] = best ?? otherBest;
  const fewest = [Math.min(moves, otherBest[0]), Math.min(pushes, otherBest[1])] as const;
  if (!other) return [fewest];
  return [
    fewest,
    solution && (solution[0] - other[0] || solution[1] - other[1]) <= 0 ? solution : other,
  ];
}

/** Merges two records that hold a value for each level. */
function byLevel<Value>(better: (kept: Value, other: Value) => Value) {
  return (kept: Partial<Record<string, Value>>, other: typeof kept) => {
    const merged = { ...kept };
    for (const [level, value] of Object.entries(other)) {
      if (value !== undefined) merged[level] = better(kept[level] ?? value, value);
    }
    return merged;
  };
}

export const SOLVED: RecordKind<Finishes> = {
  name: 'solved',
  version: 3,
  shape: v.record(v.string(), finish),
  merge: byLevel(betterFinish),
};

const best1 = v.object({ moves: count, pushes: count });
const BESTS_1 = bestKind(
  v.record(v.string(), v.optional(best1)),
  byLevel<v.InferOutput<typeof best1>>((kept, other) => ({
    moves: Math.min(kept.moves, other.moves),
    pushes: Math.min(kept.pushes, other.pushes),
  })),
);

const finishes2 = v.object({
  solutions: v.record(v.string(), v.optional(v.pipe(v.string(), v.regex(/^[lurd]*$/i)))),
  helped: v.array(count),
});
const FINISHES_2: RecordKind<v.InferOutput<typeof finishes2>> = {
  name: 'finishes',
  version: 2,
  shape: finishes2,
  merge: (kept, other) => ({
    solutions: byLevel(betterSolution)(kept.solutions, other.solutions),
    helped: [...new Set([...kept.helped, ...other.helped])],
  }),
};

const PLAIN = '-plain';

/** The player's finishes. An old record moves there as soon as the levels that it counts are at hand. */
export function finishesIn(store: Store<Play, LevelSet>): FinishResults {
  const [solved, bests, finishes] = [
    store.table(SOLVED),
    store.table(BESTS_1),
    store.table(FINISHES_2),
  ];

  /** `indexes` gives each level's index in the old record. */
  function move(oldId: string, set: LevelSet, indexes?: number[]): void {
    const [oldBests, oldFinishes] = [bests.get(oldId), finishes.get(oldId)];
    if (!oldBests && !oldFinishes) return;
    const helped = new Set(oldFinishes?.helped);
    const moved = set.levels.flatMap((_, index) => {
      const was = indexes?.[index] ?? index;
      const [best, lurd] = [oldBests?.[was], oldFinishes?.solutions[was]];
      if (!best && !lurd && !helped.has(was)) return [];
      const finish = betterFinish(
        best ? [[best.moves, best.pushes]] : [],
        lurd ? finishBy(lurd) : [],
      );
      return [[index, finish] as const];
    });
    new Progress(solved, set, oldId.endsWith(PLAIN)).add(moved);
    // Under a former id there may be levels that this reading of the file lacks.
    if (!indexes) for (const table of [bests, finishes]) table.remove(oldId);
  }

  function inherit(set: LevelSet): void {
    for (const mode of ['', PLAIN]) {
      move(set.id + mode, set);
      if (set.former) move(set.former.id + mode, set, set.former.indexes);
    }
  }

  store.migrate = () => {
    const oldIds = [...bests.list(), ...finishes.list()].map(({ id }) => id.replace(PLAIN, ''));
    for (const id of new Set(oldIds)) {
      const set = id === builtInSet().id ? builtInSet() : store.levelsOf(id);
      if (set) inherit(set);
    }
    const inPlay = store.inPlay.situation?.current.game.collection;
    if (inPlay) inherit(inPlay);
  };
  return { ...solved, inherit };
}
