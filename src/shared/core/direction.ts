/** The order is part of the replay format. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** The direction's index in `DIRECTIONS`. Callers in plain JavaScript can pass anything. */
export function directionIndex(direction: Direction): number {
  const index = DIRECTIONS.indexOf(direction);
  if (index < 0) throw new TypeError(`Unknown direction: ${direction}`);
  return index;
}
