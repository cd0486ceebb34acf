import { unsafeCSS, type CSSResult } from 'lit';

/**
 * For a board's styles, whose colours carry meaning as a picture's do. Dark Reader rewrites every
 * colour that it finds, but passes over rules that name `print` first. This query always holds.
 */
export function inTrueColors(styles: CSSResult): CSSResult {
  return unsafeCSS(`@media print,not print{${styles.cssText}}`);
}
