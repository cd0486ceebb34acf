import { defineOnce } from '../shared/define.js';
import { GameSquare } from './element.js';

export * from './element.js';

defineOnce('game-square', GameSquare);

declare global {
  interface HTMLElementTagNameMap {
    'game-square': GameSquare;
  }
}
