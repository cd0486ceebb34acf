import type { RunnerMap } from './map.js';
import { CUBE_SIZE, newCube, step, STEPS_PER_SECOND, TILE } from './physics.js';
import type { Cube, Outcome } from './physics.js';

const CHECKPOINT_GAP = STEPS_PER_SECOND;
/** From a checkpoint, the player has this many steps before anything has to be done. */
const TIME_TO_REACT = 48;

/** A moment of a run, from which it can go on. */
export interface Run extends Cube {
  steps: number;
  /** Whether practice mode had any part in it. */
  assisted: boolean;
}

export function newRun(): Run {
  return { ...newCube(), steps: 0, assisted: false };
}

/** From 0 to 1, which only a win reaches. */
export function progressOf(map: RunnerMap, { x }: Cube, outcome?: Outcome | false): number {
  const start = newCube().x;
  const length = Math.max(1, map.finishColumn * TILE - CUBE_SIZE - start);
  return outcome === 'won' ? 1 : Math.min(0.999, (x - start) / length);
}

/** Picks places to retry from. One counts only once the run has gone well past it, so few are traps. */
export class Checkpoints {
  latest?: Run;
  #candidate?: Run;

  consider(map: RunnerMap, run: Run): void {
    const since = run.steps - ((this.#candidate ?? this.latest)?.steps ?? 0);
    if (!run.grounded || since < CHECKPOINT_GAP) return;
    this.latest = this.#candidate ?? this.latest;
    this.#candidate = undefined;
    const probe = { ...run };
    for (let ahead = 0; ahead < TIME_TO_REACT; ahead++) if (step(map, probe, false)) return;
    this.#candidate = { ...run };
  }

  reset(latest?: Run): void {
    this.latest = latest;
    this.#candidate = undefined;
  }
}
