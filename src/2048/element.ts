export type { Direction } from '../shared/core/direction.js';
export { ArcadeError, type ErrorCode } from '../shared/core/error.js';
export type { ArcadeEventMap } from '../shared/events.js';
export { Game2048 } from './elements/game-2048.js';
export type { TileLook, TileLooks } from './elements/tile.js';
export type * from './events.js';
