// Maps and recorded runs depend on these exact numbers and on the order of the rules.
import { BLOCK, FINISH, PAD, SPIKE, tileAt, type RunnerMap } from './map.js';

export const STEPS_PER_SECOND = 120;
export const TILE = 14_400;
export const CUBE_SIZE = 11_520;
export const RUN_SPEED = 1440;
export const PAD_SPEED = -3120;
export const MAX_FALL_SPEED = 3600;
const JUMP_SPEED = -3240;
const GRAVITY = 75;
const MAX_STEP_UP = 7200;
const SPIKE_WIDTH = 2880;
const SPIKE_HEIGHT = 8640;

export type Outcome = 'won' | 'over';

export interface Cube {
  /** Its left side. */
  x: number;
  /** Its feet. It grows downward. */
  y: number;
  vy: number;
  grounded: boolean;
}

export function newCube(): Cube {
  return { x: 8640, y: 77_760, vy: 0, grounded: false };
}

const cellOf = (units: number) => Math.floor(units / TILE);

function hitsSpike({ x, y }: Cube, column: number, row: number): boolean {
  const left = column * TILE + (TILE - SPIKE_WIDTH) / 2;
  return x < left + SPIKE_WIDTH && x + CUBE_SIZE > left && y > (row + 1) * TILE - SPIKE_HEIGHT;
}

/** Runs one step, and says if it ends the run. It changes the cube in place, so play makes no garbage. */
export function step(map: RunnerMap, cube: Cube, held: boolean): Outcome | undefined {
  if (cube.grounded && held) cube.vy = JUMP_SPEED;
  cube.vy = Math.min(cube.vy + GRAVITY, MAX_FALL_SPEED);
  cube.x += RUN_SPEED;
  cube.y += cube.vy;

  // Touching is not overlap, hence the last unit inside each far edge.
  const left = cellOf(cube.x);
  const right = cellOf(cube.x + CUBE_SIZE - 1);
  const feetRow = cellOf(cube.y - 1);
  cube.grounded =
    cube.vy >= 0 &&
    cube.y - feetRow * TILE <= MAX_STEP_UP &&
    (tileAt(map, left, feetRow) === BLOCK || tileAt(map, right, feetRow) === BLOCK);
  if (cube.grounded) {
    cube.y = feetRow * TILE;
    cube.vy = 0;
  }

  let finished = false;
  let launched = false;
  for (let row = cellOf(cube.y - CUBE_SIZE); row * TILE < cube.y; row++) {
    for (let column = left; column <= right; column++) {
      const tile = tileAt(map, column, row);
      if (tile === BLOCK && cube.y - row * TILE > MAX_STEP_UP) return 'over';
      if (tile === SPIKE && hitsSpike(cube, column, row)) return 'over';
      finished ||= tile === FINISH;
      launched ||= tile === PAD;
    }
  }
  if (finished) return 'won';
  if (launched) {
    cube.vy = PAD_SPEED;
    cube.grounded = false;
  }
  return cube.y - CUBE_SIZE >= map.rows * TILE || left >= map.columns ? 'over' : undefined;
}
