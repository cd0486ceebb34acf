import type { ReactiveController } from '@lit/reactive-element';
import type { Context } from '../context.js';

type Focusable = HTMLElement & { disabled?: boolean };

/**
 * Keeps focus inside a widget that has it: a dialog takes it and gives it back, and a control
 * that goes away or is disabled passes it on. A widget without focus never takes it from the page.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: Context['element'];
  #focused?: Focusable;
  #dialog: Element | null = null;
  #opener?: Focusable;

  constructor(host: Context['element']) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const host = this.#host;
    const pageFocus = (host.getRootNode() as Document | ShadowRoot).activeElement;
    let focused = host.contains(pageFocus) ? pageFocus : null;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    this.#focused = (focused as Focusable | null) ?? undefined;
  }

  hostUpdated(): void {
    const before = this.#dialog;
    const dialog = (this.#dialog = this.#host.renderRoot.querySelector('[role=dialog]'));
    const focused = this.#focused;
    if (dialog && !before) this.#opener = focused;
    if (!focused) return;
    const usable = (control?: Focusable) => control?.isConnected && !control.disabled;
    if (dialog === before && usable(focused)) return;
    const next = before && !dialog && usable(this.#opener) ? this.#opener : this.#host;
    next?.focus({ preventScroll: true });
  }
}
