import { unsafeCSS, type CSSResult } from 'lit';

/** Joins styles, in their order. A browser pays for each sheet, when it reads it and for each element that it styles. */
export function oneSheet(styles: readonly CSSResult[]): CSSResult[] {
  return [unsafeCSS(styles.map(({ cssText }) => cssText).join(''))];
}
