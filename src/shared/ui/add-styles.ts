import type { CSSResult } from 'lit';

/** Gives a game the styles of a part that has loaded later. */
export function addStyles({ shadowRoot }: Element, ...styles: CSSResult[]): void {
  if (!shadowRoot) return;
  const sheets = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
  shadowRoot.adoptedStyleSheets = [...new Set([...shadowRoot.adoptedStyleSheets, ...sheets])];
}
