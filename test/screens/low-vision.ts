import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { axeViolations, contrastOf } from '../support/accessibility.js';
import { deepAll } from '../support/dom.js';
import { settle } from '../support/mount.js';

/** A theme changes only colours, so axe's other rules run in one theme. */
const AXE_OPTIONS = {
  light: {},
  dark: { runOnly: ['color-contrast', 'link-in-text-block'], rules: {} },
};

const hasOwnText = (element) =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

/** The screen passes axe in this theme, with 4.5:1 text and 24 px targets. */
export async function expectAccessible(game, theme) {
  game.setAttribute('theme', theme);
  await settle(game);
  expect(await axeViolations(game, AXE_OPTIONS[theme]), theme).to.deep.equal([]);
  const visible = deepAll(game, '*').filter((element) => element.checkVisibility());
  for (const element of visible.filter(hasOwnText)) {
    expect(contrastOf(element), `${theme}: ${element.outerHTML}`).to.be.at.least(4.5);
  }
  for (const target of visible.filter((element) => element.matches('button, input'))) {
    const { width, height } = target.getBoundingClientRect();
    expect(Math.min(width, height), target.outerHTML).to.be.at.least(24);
  }
}
