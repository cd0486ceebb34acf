import { BoxPaths } from '../engine/box-paths.js';
import { stuckBoxes } from '../engine/deadlocks.js';
import { isSolved, playMoves, type Game } from '../engine/game.js';
import { pushRoute } from '../engine/push-route.js';
import { breadthFirst, type Search } from './breadth-first.js';
import { FeatureSearch } from './feature-search.js';
import { packingOrder } from './packing-order.js';
import { Positions } from './positions.js';
import { Puzzle } from './puzzle.js';

export type Solution =
  { status: 'solved'; lurd: string } | { status: 'unsolvable' } | { status: 'gave-up' };

/** The memory cap: about 40 bytes each, with room left for one last expansion below 2²³. */
const MAX_POSITIONS = 8_000_000;
/** Bounds the tables for each colour, and the moves from one position. */
const MAX_BOX_PLACES = 1_000_000;
/** An easy position is worth the shortest solution, which makes the clearest hint. */
const BREADTH_FIRST_POSITIONS = 8000;
const PUSHES_PER_PULL = 2;

function* bothWays(puzzle: Puzzle): Search {
  const quick = yield* breadthFirst(puzzle, BREADTH_FIRST_POSITIONS);
  if (quick !== 'gave-up') return quick;
  const { start, goal } = puzzle;
  const [positions, paths] = [new Positions(), new BoxPaths(puzzle.level)];
  const packing = yield* packingOrder(puzzle, paths, goal, start);
  const unpacking = yield* packingOrder(puzzle, paths, start, goal);
  const forward = new FeatureSearch(puzzle, positions, paths, packing, false);
  const backward = new FeatureSearch(puzzle, positions, paths, unpacking, true);
  const room = Math.min(MAX_POSITIONS, 2 ** 23 - 4 * puzzle.floor.length * puzzle.kinds.length);
  for (let turn = 1; positions.count < room; turn++) {
    const outcome = (turn % (PUSHES_PER_PULL + 1) ? forward : backward).expand();
    if (outcome) return outcome;
    yield positions.count;
  }
  return 'gave-up';
}

/** Solves from a game's position in short steps, and yields the positions seen so far. */
export function* searchSteps(
  game: Game,
  method: (puzzle: Puzzle) => Search = bothWays,
): Generator<number, Solution> {
  if (isSolved(game)) return { status: 'solved', lurd: '' };
  if (stuckBoxes(game).includes(true)) return { status: 'unsolvable' };
  if (game.boxes.length * game.level.terrain.length > MAX_BOX_PLACES) return { status: 'gave-up' };
  const puzzle = new Puzzle(game);
  const outcome = puzzle.hopeless ? 'unsolvable' : yield* method(puzzle);
  if (typeof outcome === 'string') return { status: outcome };
  let played = { ...game, lurd: '' };
  for (const move of outcome) played = playMoves(played, pushRoute(played, move) ?? '');
  // Positions are told apart by their hashes, so only playing it proves a solution.
  return isSolved(played) ? { status: 'solved', lurd: played.lurd } : { status: 'gave-up' };
}

/** Runs steps until they end, or gives `undefined` when the time is up. */
export function runFor<Result>(steps: Iterator<unknown, Result>, ms: number): Result | undefined {
  const deadline = Date.now() + ms;
  do {
    const next = steps.next();
    if (next.done) return next.value;
  } while (Date.now() < deadline);
  return undefined;
}
