export type { Direction } from '../shared/core/direction.js';
export { ArcadeError, type ErrorCode } from '../shared/core/error.js';
export type { ArcadeEventMap } from '../shared/events.js';
export { GameSokoban } from './elements/game-sokoban.js';
export type * from './events.js';
