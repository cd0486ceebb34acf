import { expect } from '@open-wc/testing';
import { answerQuestions } from '../../src/shared/core/worker.js';
import { patch } from '../support/mount.js';

describe('a worker’s side of a search', () => {
  it('replies to each question with its answer', () => {
    const replies = [];
    patch(self, 'onmessage', { value: null, writable: true });
    patch(self, 'postMessage', { value: (reply) => replies.push(reply) });
    answerQuestions((count) => count * 2);
    for (const data of [1, 21]) self.onmessage({ data });
    expect(replies).to.deep.equal([2, 42]);
  });
});
