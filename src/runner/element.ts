export { ArcadeError, type ErrorCode } from '../shared/core/error.js';
export type { ArcadeEventMap } from '../shared/events.js';
export { GameRunner } from './elements/game-runner.js';
export type * from './events.js';
