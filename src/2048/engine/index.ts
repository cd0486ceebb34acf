export type { Direction } from '../../shared/core/direction.js';
export { ArcadeError, type ErrorCode } from '../../shared/core/error.js';
export { slide, type Board, type Slide, type TilePath } from './board.js';
export { decodeSave, gameFromSave, type DecodeOptions } from './decode-save.js';
export { encodeSave, saveFromGame, type Save, type SaveLayout } from './encode-save.js';
export { move, newGame, redo, undo, type Game, type GameOptions, type Report } from './game.js';
