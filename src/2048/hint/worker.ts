import type { Board } from '../engine/board.js';
import { bestMove } from './index.js';

export interface HintQuestion extends Board {
  fourChance: number;
}

declare const self: {
  onmessage: (event: { data: HintQuestion }) => void;
  postMessage(answer: unknown): void;
};

self.onmessage = ({ data }) => self.postMessage(bestMove(data, data));
