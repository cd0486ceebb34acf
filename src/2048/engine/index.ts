export type { Direction } from '../../shared/core/direction.js';
export { ArcadeError, type ErrorCode } from '../../shared/core/error.js';
export { slide, type Board, type Slide, type TilePath } from './board.js';
export { decodeSave, gameFromSave, type DecodeOptions } from './decode-save.js';
export { encodeSave, saveFromGame, type Save, type SaveLayout } from './encode-save.js';
export { encodeReplay } from './encode-replay.js';
export { newGame } from './new-game.js';
export { verifyReplay, type ReplayResult } from './verify-replay.js';
export { move, redo, undo, type Game, type GameOptions, type Report } from './game.js';
