// Sums up the rated moves of a game. The first file imports this, so it does no search.
import type { Direction } from '../../shared/core/direction.js';
import type { Size } from '../engine/board.js';
import { horizonFor, MISTAKE_POINTS, pointsLost, type Grade } from './grading.js';
import type { Reason } from './reasons.js';

export type { Grade };

export interface Rating {
  grade: Grade;
  /** How likely a steady player is to be alive 40 moves later: 0 to 1, in whole percent. */
  chance: number;
  /** The exact chance, from 0 to 1, that the game is over within six moves, this one included. */
  risk: number;
}

export interface ReviewedMove extends Rating {
  direction: Direction;
  best: Direction;
  /** The chance after `best`. It is never below `chance`. */
  bestChance: number;
  /** What a mistake or a blunder did that `best` would not have, if that is plain to see. */
  reason: Reason | null;
}

export interface KeyMoment extends Omit<ReviewedMove, 'grade' | 'risk'> {
  /** The move's place in the game, from 0. */
  index: number;
}

export interface Summary {
  /** From 0 to 100. */
  accuracy: number;
  /** The costliest mistakes, at most five, in the order played. The turning point is among them. */
  keyMoments: KeyMoment[];
  /** The index of the mistake from which a lost game never recovered. */
  turningPoint: number | null;
  /** Whether the game was lost from a good position by the tiles that came, and by no mistake. */
  badLuck: boolean;
}

/** The game after its last move. */
type Ending = Size & { readonly over: boolean };

const MOST_KEY_MOMENTS = 5;
/** On 4×4, giving up this much chance a move, on average, halves the accuracy. */
const HALVING_LOSS = 0.003;
/** Each further cell, up to 6×6, makes a random game about this many times as long. */
const LENGTH_PER_CELL = 1.19;
/** To lose from this chance, with no mistake, is bad luck. */
const GOOD_CHANCE = 0.75;

const totalLost = (moves: KeyMoment[]) => moves.reduce((sum, move) => sum + pointsLost(move), 0);

/** Losses within one horizon compound, since the same game cannot be thrown away twice. */
function accuracyOf(moves: KeyMoment[], size: Size): number {
  const horizon = horizonFor(size);
  let lost = 0;
  for (let end = moves.length; end > 0; end -= horizon) {
    const stretch = moves.slice(Math.max(0, end - horizon), end);
    lost += 1 - stretch.reduce((kept, move) => kept * (1 - pointsLost(move) / 100), 1);
  }
  const extraCells = Math.min(size.width * size.height, 36) - 16;
  const halvings = (lost * LENGTH_PER_CELL ** extraCells) / HALVING_LOSS / (moves.length || 1);
  return Math.round(1000 * 0.5 ** halvings) / 10;
}

/** Whether a later board had back half of the chance that the mistake gave up. */
function recovered({ index, chance, bestChance }: KeyMoment, moves: KeyMoment[]): boolean {
  return moves.some((later) => later.index > index && 2 * later.bestChance >= chance + bestChance);
}

function wasUnlucky(lastMoves: KeyMoment[]): boolean {
  const lastGood = lastMoves.map(({ chance }) => chance >= GOOD_CHANCE).lastIndexOf(true);
  return lastGood >= 0 && totalLost(lastMoves.slice(lastGood)) < MISTAKE_POINTS;
}

/** The list has a place for each move. Those that are not yet rated, at its start, are left out. */
export function summarize(moves: readonly (ReviewedMove | undefined)[], ending: Ending): Summary {
  const rated = moves.flatMap((move, index) => {
    if (!move) return [];
    const { direction, best, chance, bestChance, reason } = move;
    return { index, direction, best, chance, bestChance, reason };
  });
  const mistakes = rated
    .filter((move) => pointsLost(move) >= MISTAKE_POINTS)
    .sort((a, b) => pointsLost(b) - pointsLost(a));
  // A player who outlasted the horizon survived the risk that a mistake took.
  const lastMoves = ending.over ? rated.slice(-horizonFor(ending)) : [];
  const fatal = mistakes.find((move) => lastMoves.includes(move) && !recovered(move, lastMoves));
  const keyMoments = [...new Set(fatal ? [fatal, ...mistakes] : mistakes)];
  return {
    accuracy: accuracyOf(rated, ending),
    keyMoments: keyMoments.slice(0, MOST_KEY_MOMENTS).sort((a, b) => a.index - b.index),
    turningPoint: fatal?.index ?? null,
    badLuck: !fatal && wasUnlucky(lastMoves),
  };
}
