// Reaching a screen is slow, so each is visited once, for all of its checks.
import { expect, fixtureCleanup } from '@open-wc/testing';
import { loadFonts } from '../support/fonts.js';
import { mountAll, patch, settle } from '../support/mount.js';
import { expectNothingClipped } from './clipping.js';
import { LONG_COUNTERS } from './long-counters.js';
import { expectAccessible } from './low-vision.js';
import { kindsIn, pinnedKinds } from './records.js';
import { stylingOf } from './styling.js';
import { expectTextToFit } from './text.js';

/** These screens play on by themselves, and would be gone before a later check. */
const MOVING = ['autoplay', 'replay', 'running'];

/** A save shows its date, whose width must not depend on the day of the run. */
function fixDate() {
  const { now } = Date;
  const shift = new Date(2026, 8, 28, 22, 48) - now();
  patch(Date, 'now', { value: () => now() + shift });
}

/** Declares the tests of every screen of one of `GAMES`. */
export function describeScreens({ tag, markup, screens }) {
  const styling = stylingOf(tag);
  const writtenKinds = new Set();

  async function visit(show, checks) {
    fixDate();
    const page = await mountAll(`
      <div style="width: 240px">${markup('lang="en" storage-key="any"')}</div>
      <style>${styling.rules}</style>`);
    const game = page.querySelector(tag);
    await show(game, screens);
    await settle(game);
    for (const check of checks) await check(game);
  }

  function noteRecords(game) {
    game.restart();
    fixtureCleanup();
    for (const kind of kindsIn({ ...localStorage })) writtenKinds.add(kind);
  }

  // In this order, because each check from the text on leaves the game changed.
  const checks = {
    'clips nothing': [expectNothingClipped, styling.expectPartsReached],
    'is accessible when light': [(game) => expectAccessible(game, 'light')],
    'is accessible when dark': [(game) => expectAccessible(game, 'dark')],
    'fits its text': [expectTextToFit, styling.tryProperties, noteRecords],
  };

  describe(`the screens of <${tag}>`, () => {
    before(loadFonts);

    for (const [name, show] of Object.entries(screens)) {
      if (MOVING.includes(name)) {
        for (const [claim, some] of Object.entries(checks)) {
          it(`${name} ${claim}`, () => visit(show, some));
        }
      } else {
        it(`${name} clips nothing, is accessible in both themes and fits its text`, () =>
          visit(show, Object.values(checks).flat()));
      }
    }

    for (const [name, show] of Object.entries(LONG_COUNTERS[tag])) {
      it(`${name} fits its text`, () => visit(show, [expectTextToFit]));
    }

    describe('taken together', () => {
      it('show every documented part', () => {
        expect([...styling.unseenParts]).to.deep.equal([]);
      });

      it('follow every custom property, set on an ancestor', () => {
        expect([...styling.unusedProperties]).to.deep.equal([]);
      });

      it('write only kinds and versions of record that have a fixture', async () => {
        expect([...writtenKinds]).to.include.members(['play v3', 'place v3']);
        expect(await pinnedKinds(tag)).to.include.members([...writtenKinds]);
      });
    });
  });
}
