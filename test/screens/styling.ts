import { expect } from '@open-wc/testing';
import { deepAll } from '../support/dom.js';
import { manifestOf } from '../support/manifest.js';

/** 2048 has one of these for each value and each grade. */
const TILE_VALUE = /^(tile-\d+|rating-\w+)$/;

const looksOf = (game) =>
  deepAll(game, '[part]')
    .flatMap((element) => {
      const { color, background, borderRadius, fontFamily, height } = getComputedStyle(element);
      return [color, background, borderRadius, fontFamily, height];
    })
    .join();

/** Ticks off a tag's documented parts and custom properties, as screens show them. */
export function stylingOf(tag) {
  const { cssParts, cssProperties } = manifestOf(tag);
  const unseenParts = new Set(cssParts.map(({ name }) => name));
  const unusedProperties = new Set(cssProperties.map(({ name }) => name));
  return {
    unseenParts,
    unusedProperties,
    /** The page needs these rules for `expectPartsReached`. */
    rules: cssParts.map(({ name }) => `${tag}::part(${name}) { --reached-${name}: 1 }`).join(''),

    expectPartsReached(game) {
      for (const element of deepAll(game, '[part]')) {
        const reached = (name) => getComputedStyle(element).getPropertyValue(`--reached-${name}`);
        for (const name of [...element.part].filter((each) => !TILE_VALUE.test(each))) {
          unseenParts.delete(name);
          expect(reached(name), `The part ${name} is documented and reached`).to.equal('1');
        }
      }
    },

    /** Leaves the properties set on the game's parent. */
    tryProperties(game) {
      for (const name of unusedProperties) {
        const before = looksOf(game);
        game.parentElement.style.setProperty(name, /radius|height/.test(name) ? '3px' : 'pink');
        if (looksOf(game) !== before) unusedProperties.delete(name);
      }
    },
  };
}
