import { finish } from '../../shared/core/steps.js';
import type { RunnerMap } from './map.js';
import { MAX_FALL_SPEED, newCube, PAD_SPEED, step, type Cube } from './physics.js';

const STEPS_PER_SLICE = 64;

/** Runs share their earlier jumps, and those of a run that has died are freed. */
interface Jump {
  step: number;
  count: number;
  previous: Jump | undefined;
}

interface Branch extends Cube {
  lastJump: Jump | undefined;
}

const branchOf = ({ x, y, vy, grounded }: Cube, lastJump?: Jump): Branch => ({
  x,
  y,
  vy,
  grounded,
  lastJump,
});

const jumpCount = ({ lastJump }: Branch) => lastJump?.count ?? 0;

function jumpsOf({ lastJump }: Branch): number[] {
  const steps = [];
  for (let jump = lastJump; jump; jump = jump.previous) steps.push(jump.step);
  return steps.reverse();
}

/** Free flight keeps different states different. Only the rules that set a speed can join two. */
function joinKey({ y, vy, grounded }: Cube): number | undefined {
  if (grounded) return y * 3;
  if (vy === PAD_SPEED) return y * 3 + 1;
  return vy === MAX_FALL_SPEED ? y * 3 + 2 : undefined;
}

/** Follows every state that the cube can be in, step by step, and yields now and then. `crashed` hears each end, the furthest last. */
export function* searchRun(
  map: RunnerMap,
  crashed?: (cube: Cube) => void,
): Generator<void, number[] | null> {
  const branches = [branchOf(newCube())];
  for (let index = 0; branches.length; index++) {
    const unpressed = branches.length;
    for (let at = 0; at < unpressed; at++) {
      const branch = branches[at];
      if (!branch.grounded) continue;
      const jump = { step: index, count: jumpCount(branch) + 1, previous: branch.lastJump };
      branches.push(branchOf(branch, jump));
    }

    const joined = new Map<number, Branch>();
    let winner: Branch | undefined;
    let kept = 0;
    for (let at = 0; at < branches.length; at++) {
      const branch = branches[at];
      const outcome = step(map, branch, at >= unpressed);
      if (outcome === 'won' && (!winner || jumpCount(branch) < jumpCount(winner))) winner = branch;
      if (outcome === 'over') crashed?.(branch);
      if (outcome) continue;
      const key = joinKey(branch);
      const twin = key === undefined ? undefined : joined.get(key);
      if (!twin) {
        branches[kept++] = branch;
        if (key !== undefined) joined.set(key, branch);
      } else if (jumpCount(branch) < jumpCount(twin)) {
        // The run with fewer jumps is the easier one to learn from.
        twin.lastJump = branch.lastJump;
      }
    }
    if (winner) return jumpsOf(winner);
    branches.length = kept;
    if (index % STEPS_PER_SLICE === 0) yield;
  }
  return null;
}

/** The `jumps` of a winning run, or `null` when there is none. */
export function findRun(map: RunnerMap): number[] | null {
  return finish(searchRun(map));
}
