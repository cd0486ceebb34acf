export type { Direction } from '../shared/core/direction.js';
export { ArcadeError, type ErrorCode } from '../shared/core/error.js';
export type { ArcadeEventMap } from '../shared/events.js';
export { GameSquare } from './elements/game-square.js';
export type * from './events.js';
