import { defineOnce } from '../shared/define.js';
import { GameSokoban } from './element.js';

export * from './element.js';

defineOnce('game-sokoban', GameSokoban);

declare global {
  interface HTMLElementTagNameMap {
    'game-sokoban': GameSokoban;
  }
}
