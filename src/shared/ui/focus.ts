import type { ReactiveController, ReactiveElement } from 'lit';
import { readFlag } from '../attributes.js';
import type { Dialogs } from './dialogs.js';

/** For focus that follows a pointer: no ring, and no jump. */
export const QUIET_FOCUS: FocusOptions = { preventScroll: true, focusVisible: false };

const FIELDS =
  'input:not([type=hidden], [type=submit], [type=button]), textarea, select, [contenteditable]';

type Focusable = HTMLElement & { disabled?: boolean };

const isUsable = (control?: Focusable) => !!control?.isConnected && !control.disabled;

function fieldsIn(element: Element): Focusable[] {
  if (element.matches(FIELDS)) return [element as Focusable];
  return [...(element.shadowRoot?.children ?? []), ...element.children].flatMap(fieldsIn);
}

/** The first field of a form that the page has put on the card. */
export function slottedField(dialog: Element | null): HTMLElement | undefined {
  const content = dialog?.querySelector('slot')?.assignedElements({ flatten: true }) ?? [];
  return content.flatMap(fieldsIn).find((field) => isUsable(field) && field.offsetHeight > 0);
}

/** Where a dialog's focus starts: on the tab or level that is current, or else on its first button. */
export function firstControl(dialog: Element | null): HTMLElement | null | undefined {
  const current = dialog?.querySelector<HTMLElement>(':is(.tabs, .levels) [aria-current=true]');
  return current ?? dialog?.querySelector('button');
}

/**
 * Keeps focus inside a game that has it: a dialog takes it and gives it back, and a control that
 * goes away or is disabled passes it on. A game without focus never takes it from the page.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #dialogs: Dialogs;
  readonly #hasPageKeys: () => boolean;
  #focused?: Focusable;
  #dialogName = '';
  #opener?: Focusable;
  #hasDrawn = false;

  constructor(host: ReactiveElement, dialogs: Dialogs, hasPageKeys: () => boolean) {
    this.#host = host;
    this.#dialogs = dialogs;
    this.#hasPageKeys = hasPageKeys;
    host.addController(this);
    host.addEventListener('mousedown', (event) => this.#onMouseDown(event));
  }

  hostUpdate(): void {
    this.#focused = this.#findFocus();
  }

  /** Call it once the game and its views have drawn. */
  restore(): void {
    const [before, dialog, focused] = [this.#dialogName, this.#dialogs.name, this.#focused];
    this.#dialogName = dialog;
    if (!this.#hasDrawn) this.#autofocus();
    if (dialog && !before) this.#opener = focused;
    if (!focused && dialog !== before) this.focusForm();
    if (!focused || (dialog === before && isUsable(focused))) return;
    if (before && !dialog) this.#opener?.focus({ preventScroll: true });
    if (dialog || !before || !isUsable(this.#opener) || this.#findFocus() !== this.#opener) {
      this.#host.focus({ preventScroll: true });
    }
  }

  /** Moves the player's keys to a slotted form, so that their letters are typed and not played. */
  readonly focusForm = (): void => {
    const focused = this.#findFocus();
    const isOnOwnControl = focused?.getRootNode() === this.#host.shadowRoot;
    if (focused ? isOnOwnControl : this.#hasPageKeys()) {
      slottedField(this.#dialogs.element)?.focus({ preventScroll: true });
    }
  };

  #findFocus(): Focusable | undefined {
    const pageFocus = (this.#host.getRootNode() as Document | ShadowRoot).activeElement;
    let focused = this.#host.contains(pageFocus) ? pageFocus : null;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return (focused as Focusable | null) ?? undefined;
  }

  /** The browser's own try came before there was anything to focus. */
  #autofocus(): void {
    this.#hasDrawn = true;
    if (!readFlag(this.#host.getAttribute('autofocus'))) return;
    const page = this.#host.ownerDocument;
    if (page.activeElement === page.body && !page.querySelector(':target')) this.#host.focus();
  }

  /** The blank beside the frame is the page's. `delegatesFocus` would make a click there focus the game. */
  #onMouseDown(event: MouseEvent): void {
    if (event.composedPath()[0] !== this.#host) return;
    event.preventDefault();
    (this.#host.ownerDocument.activeElement as HTMLElement | null)?.blur();
    this.#findFocus()?.blur();
  }
}
