import { writingDirection } from './language.js';

function elementsIn(root: ParentNode): Element[] {
  return [...root.querySelectorAll('*')].flatMap((element) =>
    element.shadowRoot ? [element, ...elementsIn(element.shadowRoot)] : element,
  );
}

function ownText({ childNodes }: Element): string {
  const texts = [...childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
  return texts
    .map(({ textContent }) => textContent)
    .join('')
    .trim();
}

/** Where the page's `strings` mix with our words, gives each text on show the `lang` that it is in. */
export class LanguageMarks {
  /** The texts that the translator has given out since the last draw, each with its language. */
  readonly #given = new Map<string, string>();
  /** The marked elements, each with the words that it was marked for. */
  readonly #marked = new Map<Element, string>();

  readonly note = (words: string, language: string): void => void this.#given.set(words, language);

  mark(root: ParentNode): void {
    for (const element of this.#marked.keys())
      if (!element.isConnected) this.#marked.delete(element);
    for (const element of elementsIn(root)) {
      const shown = ownText(element);
      const words = shown || element.getAttribute('aria-label') || '';
      if (this.#marked.get(element) === words) continue;
      this.#unmark(element);
      const language = this.#given.get(words);
      if (!language) continue;
      this.#marked.set(element, words);
      element.setAttribute('lang', language);
      if (shown && !element.matches('bdi')) element.setAttribute('dir', writingDirection(language));
    }
    this.#given.clear();
  }

  clear(): void {
    for (const element of this.#marked.keys()) this.#unmark(element);
  }

  #unmark(element: Element): void {
    if (!this.#marked.delete(element)) return;
    element.removeAttribute('lang');
    if (ownText(element)) element.removeAttribute('dir');
  }
}
