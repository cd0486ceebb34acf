export { ArcadeError, type ErrorCode } from '../../shared/core/error.js';
export { play, type PlayResult } from './play.js';
export type { Collection, Level, LevelProblem, MoveList, Piece } from './level.js';
export { parseLevels } from './parse-levels.js';
