import { expect } from '@open-wc/testing';
import { createChild } from '../../src/shared/define.js';

describe('createChild', () => {
  it('gives two games their own class for the same name', () => {
    const classes = [class extends HTMLElement {}, class extends HTMLElement {}];
    for (const each of [...classes, ...classes]) {
      expect(createChild('same-name', each)).to.be.instanceOf(each);
    }
  });
});
