import { GRID_WORDS, type CommonWord } from '../../shared/text/en.js';
import type { Text } from '../../shared/text/text.js';

/** The English that the views and several features share. Errors carry their own. */
export const CORE_WORDS = {
  ...GRID_WORDS,
  board: 'Sokoban board, {width} by {height}',
  instructions: 'Push every box onto a goal of its colour with the arrow keys.',
  level: 'Level',
  moves: 'Moves',
  pushes: 'Pushes',
  progress: '{count} of {total} solved',
  redo: 'Redo',
  restart: 'Restart',
  wall: 'wall',
  floor: 'floor',
  outside: 'outside',
  player: 'squirrel',
  box: 'box',
  goal: 'goal',
  colored: '{color} {piece}',
  green: 'green',
  red: 'red',
  color: 'colour {count}',
  stuck: 'stuck',
  moved: '{direction}. Row {row}, column {column}.',
  pushed: 'Pushed: {content}.',
  noRoute: 'There is no way there.',
  undone: 'Undone. Row {row}, column {column}.',
  started: 'Level {level}. Row {row}, column {column}.',
  won: 'Level {level} solved!',
  title: 'Sokoban',
  locked: 'locked',
  builtIn: 'Squirrel’s levels',
  copy: 'Copy moves',
  copied: 'Copied',
  place: 'Line {line}:',
  helped: 'finished with help',
  stop: 'Stop',
};

/** `Words` is a feature's own English. */
export type TextKey<Words = unknown> =
  CommonWord | keyof typeof CORE_WORDS | (keyof Words & string);
export type GameText<Words = unknown> = Text<TextKey<Words>>;
