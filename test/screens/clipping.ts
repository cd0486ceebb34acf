import { expect } from '@open-wc/testing';
import { expectInside } from '../support/boxes.js';
import { deepAll } from '../support/dom.js';

export function expectNothingClipped(game) {
  for (const each of deepAll(game, '[role=dialog], [part~=notice]')) {
    expectInside(each, game.parentElement, each.part.value);
  }
  for (const each of deepAll(game, 'button, [role=dialog], [part~=tile], [part~=stat]')) {
    expect(each.scrollWidth - each.clientWidth, each.part.value).to.be.at.most(1);
  }
}
