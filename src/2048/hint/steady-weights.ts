import type { Size } from '../engine/board.js';
import type { LineWeights } from './lines.js';

/**
 * What the steady player values, with the meanings that tuning.ts gives. `bench/tune-play-outs.mjs`
 * fits them for staying alive. The hint's own weights need a deep search to play well.
 */
export interface Weights extends LineWeights {
  loss: number;
}

const WEIGHTS_4X4: Weights = {
  free: 2850,
  pair: 5710,
  disorder: 26.3,
  disorderPower: 2.19,
  bulk: 13.6,
  bulkPower: 2.66,
  roughness: 118,
  innerDisorder: 2.22,
  innerBulk: 1.44,
  loss: 42_400,
};

const WEIGHTS_3X3: Weights = {
  free: 1380,
  pair: 4310,
  disorder: 231,
  disorderPower: 2.19,
  bulk: 43.2,
  bulkPower: 2.7,
  roughness: 33,
  innerDisorder: 2.01,
  innerBulk: 0.775,
  loss: 57_700,
};

export function isSmall({ width, height }: Size): boolean {
  return width * height <= 12;
}

/** Boards that were not fitted borrow from the one that is nearer in size. */
export function weightsFor(size: Size): Weights {
  return isSmall(size) ? WEIGHTS_3X3 : WEIGHTS_4X4;
}
