import { defineOnce } from '../shared/define.js';
import { GameRunner } from './element.js';

export * from './element.js';

defineOnce('game-runner', GameRunner);

declare global {
  interface HTMLElementTagNameMap {
    'game-runner': GameRunner;
  }
}
