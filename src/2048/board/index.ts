import { defineOnce } from '../../shared/define.js';
import { Board2048 } from './board-2048.js';

export { ArcadeError, type ErrorCode } from '../../shared/core/error.js';
export type { Direction } from '../../shared/core/direction.js';
export type { TileLook, TileLooks } from '../views/tile.js';
export type { Board2048EventMap } from './events.js';
export { Board2048 };

defineOnce('board-2048', Board2048);

declare global {
  interface HTMLElementTagNameMap {
    'board-2048': Board2048;
  }
}
