/** In cells from the level's top left corner. The middle of the first cell is 0.5, 0.5. */
export interface Point {
  x: number;
  y: number;
}

/** Drags a large level by these shares of the board's width and height. */
export interface PanCommand {
  type: 'pan';
  across: number;
  down: number;
}
