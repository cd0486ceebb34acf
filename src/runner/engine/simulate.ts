import type { RunnerMap } from './map.js';
import { newCube, step, type Outcome } from './physics.js';

export interface RunResult {
  result: Outcome;
  /** The steps run, the last included. */
  steps: number;
}

/** Plays a whole run. `jumps` lists the steps, from 0, on which the button is held. */
export function simulate(map: RunnerMap, jumps: Iterable<number> = []): RunResult {
  const held = new Set(jumps);
  const cube = newCube();
  for (let index = 0; ; index++) {
    const result = step(map, cube, held.has(index));
    if (result) return { result, steps: index + 1 };
  }
}
