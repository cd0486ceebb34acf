// Seeds, stored games and replays all depend on these exact numbers: never change them.

/** A generator's whole state: an unsigned 32-bit integer. */
export type RandomState = number;

export const RANDOM_RANGE = 2 ** 32;

const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** The state's output, from 0 to 2³² − 1. The constants are those of MurmurHash3's finaliser. */
export function randomValue(state: RandomState): number {
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function nextRandom(state: RandomState): RandomState {
  return (state + GOLDEN_RATIO_STEP) >>> 0;
}

export function seedRandom(seed: string): RandomState {
  let state = 0;
  for (let index = 0; index < seed.length; index++) {
    state = randomValue(nextRandom(state) ^ seed.charCodeAt(index));
  }
  return state;
}

/** Short, unpredictable text for a seed or an id. */
export function randomToken(): string {
  return Math.floor(Math.random() * 2 ** 53).toString(36);
}

/** Turns `daily` into the UTC date and a number into text. No seed gives `undefined`. */
export function resolveSeed(seed: string | number | null | undefined): string | undefined {
  if (seed === 'daily') return new Date().toISOString().slice(0, 10);
  return String(seed ?? '') || undefined;
}
