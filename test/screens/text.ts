import { expect } from '@open-wc/testing';
import { part } from '../support/dom.js';
import { FONTS } from '../support/fonts.js';
import { until } from '../support/mount.js';
import { IS_FULL } from '../support/sweep.js';
import { misfits } from '../support/text-fit.js';

// The quick sweep keeps German, for its long words.
const LANGUAGES = IS_FULL ? ['en', 'ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh'] : ['en', 'de'];
const FONT_NAMES = IS_FULL ? Object.keys(FONTS) : ['DejaVu Sans'];
const WIDTHS = [240, 360];

/** Fails with one line for each misfit, with the fonts and widths at which it shows. */
export async function expectTextToFit(game) {
  const places = new Map();
  const frame = part(game, 'frame');
  for (const lang of LANGUAGES) {
    await Object.assign(game, { lang }).updateComplete;
    await until(() => frame.lang === lang);
    // Fit is left to CSS, so a new font or width needs no frame.
    for (const font of FONT_NAMES) {
      game.style.setProperty('--arcade-font', FONTS[font]);
      for (const width of WIDTHS) {
        game.parentElement.style.width = `${width}px`;
        for (const { part, text, fault } of misfits(game)) {
          const line = `${lang}, ${part}: "${text}" ${fault}`;
          places.set(line, (places.get(line) ?? new Set()).add(`${font} at ${width} px`));
        }
      }
    }
  }
  game.style.removeProperty('--arcade-font');
  const lines = [...places].map(([line, where]) => `${line} (${[...where].join(', ')})`);
  if (lines.length) expect.fail(`Text does not fit:\n${lines.join('\n')}`);
}
