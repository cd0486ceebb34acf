/**
 * What the search values and where it looks. `bench/tune-hint.mjs` fits these by self-play.
 * The first four terms of a line's worth, and their starting weights, follow nneonneo/2048-ai.
 */
export const TUNING = {
  /** For each free cell of a line. */
  free: 335,
  /** For each pair that a slide would merge. */
  pair: 1530,
  /** Against tiles that break a line's rise or fall, by rank to this power. */
  disorder: 27,
  disorderPower: 4.12,
  /** Against every tile, by rank to this power, so that merging pays. */
  bulk: 28,
  bulkPower: 2.95,
  /** Against the difference in rank between neighbours. */
  roughness: 44,
  /** How much more disorder and bulk count in a line that is not on the edge. */
  innerDisorder: 0.65,
  innerBulk: 1.07,
  /** How much worse a lost game is than the present board. */
  loss: 450_000,
  /** The share of its reach that a line of play keeps with each move. */
  decay: 0.575,
  /** How far that share is divided among the free cells: at 1, each gets its true chance. */
  spread: 0.44,
  /** A move that looks this much worse than the best one is searched with half the reach. */
  doubt: 27_000,
  /** A first move that is this much worse than the best one is not searched again. */
  hopeless: 100_000,
};

export type Tuning = typeof TUNING;
