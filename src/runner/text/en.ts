import { type CommonWord } from '../../shared/text/en.js';
import type { Text } from '../../shared/text/text.js';

/** The English that the views and several features share. Errors carry their own. */
export const CORE_WORDS = {
  board: 'Runner. Jump with Space, Up, a click or a tap.',
  time: 'Time',
  attempts: 'Attempts',
  progress: 'Progress',
  percent: '{value}%',
  play: 'Play',
  pause: 'Pause',
  restart: 'Restart',
  music: 'Music',
  ready: 'Tap or press Space to run',
  paused: 'Paused. Tap or press Space',
  attempt: 'Attempt {value}',
  practice: 'Practice',
  showMe: 'Show me',
  won: 'Finished!',
  over: 'Crashed at {value}%',
  loaded: 'Map loaded.',
  unfinishable: 'This map cannot be finished.',
  custom: 'Custom map',
  'first-steps': 'First Steps',
  hopscotch: 'Hopscotch',
  springboard: 'Springboard',
  rooftops: 'Rooftops',
  thicket: 'Thicket',
  gauntlet: 'Gauntlet',
};

/** `Words` is a feature's own English. */
export type TextKey<Words = unknown> =
  CommonWord | keyof typeof CORE_WORDS | (keyof Words & string);
export type GameText<Words = unknown> = Text<TextKey<Words>>;
