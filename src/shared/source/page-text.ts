import type { ReactiveElement } from 'lit';

type Host = ReactiveElement & { source: string | null };

/** Drops the first line break, the last blank line and the closing tag's indentation. */
function inlineText(host: Element): string {
  const text = host.querySelector(':scope>script[type="text/plain"]')?.textContent ?? '';
  const lines = text.replace(/^[ \t]*\n/, '').split('\n');
  const indent = lines[lines.length - 1].trim() ? '' : (lines.pop() ?? '');
  return lines.map((line) => line.slice(line.startsWith(indent) ? indent.length : 0)).join('\n');
}

/** The level text that the page gives: `source`, or else a child `<script type="text/plain">`. */
export class PageText {
  readonly #host: Host;
  #observer?: MutationObserver;
  #inline?: string;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Empty if there is none. */
  get text(): string {
    // Lit's server package gives an element no document, and no children.
    if (!this.#host.ownerDocument) return '';
    this.#observer ??= this.#observe();
    if (this.#observer.takeRecords().length) this.#inline = undefined;
    return String(this.#host.source || (this.#inline ??= inlineText(this.#host)));
  }

  /** The parser may add the child after the element has been connected. */
  #observe(): MutationObserver {
    const observer = new MutationObserver(() => {
      this.#inline = undefined;
      this.#host.requestUpdate();
    });
    observer.observe(this.#host, { childList: true, subtree: true, characterData: true });
    return observer;
  }
}
