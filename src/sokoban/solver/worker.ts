import { Adviser, type Question } from './adviser.js';

declare const self: {
  onmessage: (event: { data: Question }) => void;
  postMessage(answer: unknown): void;
};

const adviser = new Adviser();

self.onmessage = ({ data }) => self.postMessage(adviser.answer(data));
