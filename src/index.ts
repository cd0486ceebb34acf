import { Game2048 } from './2048/element.js';
import { defineOnce } from './shared/define.js';

export * from './2048/element.js';

defineOnce('game-2048', Game2048);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}
