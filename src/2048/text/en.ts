import { GRID_WORDS, type CommonWord } from '../../shared/text/en.js';
import type { Text } from '../../shared/text/text.js';

/** The English that the views and several features share. Errors carry their own. */
export const CORE_WORDS = {
  ...GRID_WORDS,
  board: '2048 board, {width} by {height}',
  instructions: 'Slide the tiles with the arrow keys or a swipe. Equal tiles merge.',
  percent: '{value}%',
  empty: 'empty',
  score: 'Score',
  moves: 'Moves',
  redo: 'Redo',
  restart: 'New game',
  width: 'Width',
  height: 'Height',
  narrower: 'Fewer columns',
  wider: 'More columns',
  shorter: 'Fewer rows',
  taller: 'More rows',
  won: 'You reached {tile}!',
  movesLeft: 'Moves left',
  timeLeft: 'Time left',
  fewMoves: { one: '{count} move left.', other: '{count} moves left.' },
  outOfMoves: 'Move limit reached.',
  outOfTime: 'Time is up.',
  moved: '{direction}. New {tile} at row {row}, column {column}.',
  merged: '{direction}. Made {tiles}, score {score}. New {tile} at row {row}, column {column}.',
  undone: 'Undone. Score {score}.',
  redone: 'Redone. Score {score}.',
  started: 'New game, {width} by {height}.',
  loaded: 'Game loaded. Score {score}.',
  title: '2048',
  saves: 'Save or load',
  quit: 'Quit',
  play: 'Play',
  result: { one: 'Score {score} in {count} move', other: 'Score {score} in {count} moves' },
  saveDetails: '{width}×{height} · Score {score}',
  close: 'Close',
  previous: 'Previous move',
  next: 'Next move',
  position: 'Move {count} of {total}',
  watch: 'Watch replay',
  speed: 'Speed',
  risk: '{risk} risk',
  review: 'Review',
  games: 'Games',
  over: 'Game over',
  playFromHere: 'Play from here',
  'grade-best': 'Best',
  'grade-good': 'Good',
  'grade-mistake': 'Mistake',
  'grade-blunder': 'Blunder',
};

/** `Words` is a feature's own English. */
export type TextKey<Words = unknown> =
  CommonWord | keyof typeof CORE_WORDS | (keyof Words & string);
export type GameText<Words = unknown> = Text<TextKey<Words>>;
