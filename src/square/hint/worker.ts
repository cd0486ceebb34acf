import { findWin } from '../engine/find-win.js';
import type { Game } from '../engine/game.js';

declare const self: {
  onmessage: (event: { data: Game }) => void;
  postMessage(answer: unknown): void;
};

self.onmessage = ({ data }) => self.postMessage(findWin(data));
