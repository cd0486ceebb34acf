import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { ArcadeError } from '../../shared/core/error.js';
import { slide } from '../engine/board.js';
import { move, type Game } from '../engine/game.js';
import { directionIn } from '../engine/move-log.js';
import type { Replay } from '../engine/verify-replay.js';
import { readDirection, readMove, wordsOf, type WrittenMove } from './notation.js';

/** An error's `cause`. `reason` is a key for `strings`, and moves count from 1. */
export interface LineProblem {
  reason: keyof typeof PROBLEMS;
  move?: number;
  word: string;
}

const PROBLEMS = {
  'not-a-move': 'is no move. Use L, R, U or D.',
  'blocked-move': 'moves no tile.',
  'taken-cell': 'puts the new tile on no free cell.',
  'bad-answer': 'is no move that can be played here.',
};

function refuse(cause: LineProblem): never {
  const subject = cause.move ? `Move ${cause.move}` : 'The answer';
  const message = `${subject}, “${cause.word}”, ${PROBLEMS[cause.reason]}`;
  throw new ArcadeError('bad-replay', message, { cause });
}

/** The game after a move, or why it cannot be played. */
export function play(game: Game, written: WrittenMove): Game | 'blocked-move' | 'taken-cell' {
  const { direction, newTile } = written;
  const next = move(game, direction, { undoLimit: 0 });
  if (next === game) return 'blocked-move';
  if (newTile === undefined) return next;
  const { cells } = slide(game, direction);
  if (newTile) {
    const cell = newTile.row * game.width + newTile.column;
    if (newTile.column >= game.width || cells[cell] !== 0) return 'taken-cell';
    cells[cell] = newTile.value;
  }
  return { ...next, cells };
}

/** Plays the whole line once, and throws an `ArcadeError` that names its first impossible move. */
export function readLine(start: Game, text: string): Replay {
  const games = [start];
  for (const word of wordsOf(text)) {
    const written = readMove(word);
    const next = written ? play(games[games.length - 1], written) : 'not-a-move';
    if (typeof next === 'string') refuse({ reason: next, move: games.length, word });
    games.push(next);
  }
  return { length: games.length - 1, gameAfter: (step) => games[step] };
}

/** The right directions of a quiz, or an `ArcadeError` for one that cannot be played. */
export function readAnswer(game: Game, text: string): Direction[] {
  return wordsOf(text).map((word) => {
    const direction = readDirection(word);
    if (!direction || !slide(game, direction).moved) refuse({ reason: 'bad-answer', word });
    return direction;
  });
}

/** The move that led to this game, if any did. */
export function lastDirection(game: Game): Direction | undefined {
  return game.step ? DIRECTIONS[directionIn(game.log, game.step - 1)] : undefined;
}
