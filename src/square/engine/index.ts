export type { Direction } from '../../shared/core/direction.js';
export { ArcadeError, type ErrorCode } from '../../shared/core/error.js';
export type { Level } from './board.js';
export type { LevelProblem } from './check-level.js';
export { findWin } from './find-win.js';
export { move, newGame, type Game } from './game.js';
export { parseLevels, type Collection } from './parse-levels.js';
export { toText } from './to-text.js';
