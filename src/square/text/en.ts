import { GRID_WORDS, type CommonWord } from '../../shared/text/en.js';
import type { Text } from '../../shared/text/text.js';

/** The English that the views and several features share. Errors carry their own. */
export const CORE_WORDS = {
  ...GRID_WORDS,
  board: 'Square board, {width} by {height}',
  instructions: 'Step with the arrow keys, a swipe or a tap. Reach the finish and avoid enemies.',
  level: 'Level',
  turns: 'Turns',
  restart: 'Restart',
  void: 'void',
  floor: 'floor',
  cracked: 'cracked floor',
  finish: 'finish',
  switch: 'button',
  door: 'shut door',
  'open-door': 'open door',
  player: 'you',
  enemy: 'enemy',
  heading: 'enemy, next step {direction}',
  position: 'Row {row}, column {column}.',
  opened: 'The doors open.',
  danger: 'Danger: {directions}.',
  undone: 'Undone.',
  started: 'Level {level}.',
  won: 'You got out!',
  over: 'Caught!',
  builtIn: 'Square’s levels',
  daily: 'Today’s board',
  dailyOf: 'Daily board, {date}',
  dailyAbout: 'A new one each day, the same for everyone',
  levelName: 'Level {level}',
  progress: '{count} of {total} solved',
  place: 'Line {line}, column {column}:',
};

/** `Words` is a feature's own English. */
export type TextKey<Words = unknown> =
  CommonWord | keyof typeof CORE_WORDS | (keyof Words & string);
export type GameText<Words = unknown> = Text<TextKey<Words>>;
