import type { CSSResult, LitElement } from 'lit';

const textOf = ({ cssRules }: CSSStyleSheet) => [...cssRules].map((rule) => rule.cssText).join('');

/** A style sheet belongs to one document, so an element in another needs copies made there. */
export function applyStyles(element: LitElement, first: CSSResult[] = []): void {
  const { shadowRoot, ownerDocument } = element;
  const view = ownerDocument.defaultView;
  if (!shadowRoot || !view) return;
  const styles = [...first, ...(element.constructor as typeof LitElement).elementStyles];
  shadowRoot.adoptedStyleSheets = styles.map((style) => {
    const sheet = 'styleSheet' in style ? (style.styleSheet as CSSStyleSheet) : style;
    if (view === window) return sheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync('cssText' in style ? style.cssText : textOf(style));
    return copy;
  });
}

/** In place of Lit's `createRenderRoot`, which throws in another document. */
export function createStyledRoot(element: LitElement, first?: CSSResult[]): ShadowRoot {
  const { shadowRootOptions } = element.constructor as typeof LitElement;
  const root = element.shadowRoot ?? element.attachShadow(shadowRootOptions);
  // A server may have rendered into it.
  root.replaceChildren();
  applyStyles(element, first);
  return root;
}
