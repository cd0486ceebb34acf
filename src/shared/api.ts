// What every game's entry point exports besides its own class and types.
export { ArcadeError, type ErrorCode } from './core/error.js';
export type { ArcadeEventMap, GameStatus } from './events.js';
