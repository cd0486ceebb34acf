import { unsafeCSS, type CSSResult } from 'lit';
import { captionStyles } from './caption.styles.js';
import { cardStyles } from './card.styles.js';
import { controlStyles } from './controls.styles.js';
import { frameStyles } from './frame.styles.js';
import { noticeStyles } from './notices.styles.js';
import { resultCardStyles } from './result-card.styles.js';
import { sheetStyles } from './sheet.styles.js';
import { shortScreenStyles } from './short-screen.styles.js';
import { statusBarStyles } from './status-bar.styles.js';

const commonStyles = [
  controlStyles,
  frameStyles,
  statusBarStyles,
  cardStyles,
  resultCardStyles,
  captionStyles,
  sheetStyles,
  noticeStyles,
  shortScreenStyles,
];

const sheets = new WeakMap<object, CSSResult>();

/** A game's styles after the common ones, as one sheet: a browser pays for each, for every element that it styles. */
export function gameSheet(game: object, styles: () => CSSResult[]): CSSResult {
  const sheet =
    sheets.get(game) ??
    unsafeCSS([...new Set([...commonStyles, ...styles()])].map(({ cssText }) => cssText).join(''));
  sheets.set(game, sheet);
  return sheet;
}
