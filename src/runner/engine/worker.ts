import { findRun } from './find-run.js';
import type { RunnerMap } from './map.js';

declare const self: {
  onmessage: (event: { data: RunnerMap }) => void;
  postMessage(answer: unknown): void;
};

self.onmessage = ({ data }) => self.postMessage(findRun(data));
