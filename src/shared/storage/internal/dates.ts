/** Clocks differ a little. A date that is further ahead than this came from a clock that was wrong. */
const MAX_AHEAD_MS = 10 * 60_000;

export const LAST_DATE = 8e15;

export interface Dated {
  /** Milliseconds since 1970, or 0 if that is not known. */
  playedAt: number;
  /** The id of the levels that the record needs. */
  levels?: string;
}

/** What records are ordered by. A date in the future tells nothing, so it counts as long ago. */
export const orderOf = ({ playedAt }: Dated): number =>
  playedAt > Date.now() + MAX_AHEAD_MS ? playedAt - LAST_DATE : playedAt;

export const newestFirst = (one: Dated, other: Dated): number => orderOf(other) - orderOf(one);

export const later = <Data extends Dated>(kept: Data, other: Data): Data =>
  orderOf(other) > orderOf(kept) ? other : kept;

/** Now, or just after the latest of the records that a new one must beat. */
export function dateAfter(...rivals: (Dated | undefined)[]): number {
  return Math.max(Date.now(), ...rivals.map((rival) => (rival ? orderOf(rival) + 1 : 0)));
}
