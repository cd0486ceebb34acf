/**
 * What the search values and where it looks. `bench/tune-hint.mjs` fits these by self-play.
 * The first four terms of a line's worth, and their starting weights, follow nneonneo/2048-ai.
 */
export const TUNING = {
  /** For each free cell of a line. */
  free: 270,
  /** For each pair that a slide would merge. */
  pair: 1400,
  /** Against tiles that break a line's rise or fall, by rank to this power. */
  disorder: 47,
  disorderPower: 4,
  /** Against every tile, by rank to this power, so that merging pays. */
  bulk: 11,
  bulkPower: 3.5,
  /** Against the difference in rank between neighbours. */
  roughness: 50,
  /** How much more disorder and bulk count in a line that is not on the edge. */
  innerDisorder: 0.85,
  innerBulk: 1,
  /** How much worse a lost game is than the present board. */
  loss: 1_000_000,
  /** The share of its reach that a line of play keeps with each move. */
  decay: 0.5,
  /** How far that share is divided among the free cells: at 1, each gets its true chance. */
  spread: 0.7,
  /** A move that looks this much worse than the best one is searched with half the reach. */
  doubt: 5000,
  /** A first move that is this much worse than the best one is not searched again. */
  hopeless: 20_000,
};

export type Tuning = typeof TUNING;
