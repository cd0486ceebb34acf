import type { ReactiveController, ReactiveElement } from 'lit';
import { selfAndAncestors } from '../ancestors.js';

type Host = ReactiveElement & { readOnly: boolean };

/** A scripted dialog, such as Radix's or MUI's. The browser's own `<dialog>` needs no help. */
const DIALOG = '[role=dialog], [role=alertdialog]';
const SKIPPED = ':disabled, [type=radio]:not(:checked)';

/** All under an element, in the order in which it is drawn. */
function drawnIn(element: Element): HTMLElement[] {
  const children =
    (element as Partial<HTMLSlotElement>).assignedElements?.({ flatten: true }) ??
    (element.shadowRoot ?? element).children;
  return ([...children] as HTMLElement[]).flatMap((child) =>
    child.inert ? [] : [child, ...drawnIn(child)],
  );
}

const isTabStop = (element: HTMLElement) =>
  element.tabIndex >= 0 && !element.matches(SKIPPED) && element.getClientRects().length > 0;

/** Shows the game's tab stops to the focus trap of a dialog around it, which does not look into a shadow root. */
export class PageDialog implements ReactiveController {
  isAround = false;
  readonly #host: Host;
  #page?: Document;
  #hasSetTabIndex = false;
  /** The press of Tab that is moving the focus just now. */
  #tab?: KeyboardEvent;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#keepInnerTab(event));
  }

  /** Where the focus belongs if the trap is bringing it round to the game. */
  get entry(): HTMLElement | undefined {
    if (!this.#tab) return undefined;
    return drawnIn(this.#host)
      .filter(isTabStop)
      .at(this.#tab.shiftKey ? -1 : 0);
  }

  hostConnected(): void {
    this.isAround = [...selfAndAncestors(this.#host)].some((each) => each.matches(DIALOG));
    this.#page = this.isAround ? this.#host.ownerDocument : undefined;
    this.#page?.defaultView?.addEventListener('keydown', this.#noteTab, true);
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.#page?.defaultView?.removeEventListener('keydown', this.#noteTab, true);
  }

  /** A trap finds the game by this attribute. With `delegatesFocus` it makes no stop of its own. */
  hostUpdated(): void {
    const host = this.#host;
    const isWanted = this.isAround && !host.readOnly;
    if (isWanted === this.#hasSetTabIndex || (isWanted && host.hasAttribute('tabindex'))) return;
    this.#hasSetTabIndex = isWanted;
    if (isWanted) host.tabIndex = 0;
    else host.removeAttribute('tabindex');
  }

  readonly #noteTab = (event: KeyboardEvent): void => {
    this.#tab = event.key === 'Tab' ? event : undefined;
    if (this.#tab) setTimeout(() => (this.#tab = undefined));
  };

  /** A trap takes the whole game for one stop, and would lead the focus away from its first control. */
  #keepInnerTab(event: KeyboardEvent): void {
    if (!this.isAround || event.key !== 'Tab') return;
    const all = drawnIn(this.#host);
    const index = all.indexOf(event.composedPath()[0] as HTMLElement);
    const ahead = event.shiftKey ? all.slice(0, index) : all.slice(index + 1);
    if (ahead.some(isTabStop)) event.stopPropagation();
  }
}
