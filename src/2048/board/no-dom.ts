// What an edge runtime or a worker gets for the board. Lit cannot load there, and nothing is drawn.
export { ArcadeError } from '../../shared/core/error.js';

export class Board2048 {}
