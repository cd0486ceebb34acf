import type { ReactiveElement } from 'lit';
import { isInPath } from './event-path.js';
import { isComposing, keyTarget } from './key-name.js';
import { PageDialog } from './page-dialog.js';
import { PageKeys } from './page-keys.js';

export type KeyboardMode = 'focus' | 'page';

type Host = ReactiveElement & { keyboard: KeyboardMode; readOnly: boolean };

const PRESSES_A_BUTTON = ['Enter', ' '];
const SCROLLS = /^(Arrow|Page|Home$|End$| $)/;

/** Whether the browser acts on the key inside the game: it types, presses a button or scrolls a list. */
function servesOwnControl(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = keyTarget(event);
  // AltGr comes as Ctrl with Alt, and types a letter.
  if (!target || key === 'Tab' || metaKey || (ctrlKey && !altKey)) return false;
  if (target.matches('input, textarea, select')) return true;
  if (target.matches('button') && PRESSES_A_BUTTON.includes(key)) return true;
  return SCROLLS.test(key) && isInPath(event, '[role=dialog]');
}

/** Escape, and the runner's jump keys while nothing is typed, so that a form does not slow a retry. */
function isSpareInForm(event: KeyboardEvent): boolean {
  const field = keyTarget(event) as HTMLInputElement | undefined;
  const isBlank = field?.type === 'text' && !field.value;
  return event.key === 'Escape' || (isBlank && [' ', 'ArrowUp'].includes(event.key));
}

/** Gives the game the keys that are meant for it, and keeps those from the page's own shortcuts. */
export class Keys {
  readonly #host: Host;
  readonly #handle: (event: KeyboardEvent) => boolean;
  readonly #dialogName: () => string;
  /** The game's keys that are down, each with the dialog that was open when it went down. */
  readonly #held = new Map<string, string>();
  readonly #pageKeys: PageKeys;
  readonly #pageDialog: PageDialog;

  /** `handle` returns whether it used the key, so that the browser leaves it alone. */
  constructor(host: Host, handle: (event: KeyboardEvent) => boolean, dialogName: () => string) {
    this.#host = host;
    this.#handle = handle;
    this.#dialogName = dialogName;
    this.#pageDialog = new PageDialog(host);
    host.addEventListener('keydown', (event) => this.#onDown(event, event.target !== host));
    host.addEventListener('keypress', this.#onSequel);
    host.addEventListener('keyup', this.#onSequel);
    this.#pageKeys = new PageKeys(host, () => host.keyboard === 'page' && !host.readOnly, {
      down: (event) => this.#onDown(event),
      sequel: this.#onSequel,
    });
  }

  /** Whether the player is playing by `keyboard="page"`, with the focus nowhere. */
  get comeFromPage(): boolean {
    return this.#pageKeys.areInUse;
  }

  /** The control that Tab is on its way to, where a page's focus trap calls `focus()` for it. */
  get tabEntry(): HTMLElement | undefined {
    return this.#pageDialog.entry;
  }

  /** `isSlotted`: the focus is in the page's own content on a card. Returns whether the key was the game's. */
  #onDown(event: KeyboardEvent, isSlotted = false): boolean {
    // Autofill sends key events with no key.
    if (!event.key) return false;
    const dialog = this.#dialogName();
    const isUsed = this.#isLeftOver(event) || this.#offer(event, isSlotted);
    if (isUsed) event.preventDefault();
    if (!isUsed && (isSlotted || !servesOwnControl(event))) {
      this.#held.delete(event.code);
      return false;
    }
    event.stopPropagation();
    if (!event.repeat) this.#held.set(event.code, dialog);
    return true;
  }

  #offer(event: KeyboardEvent, isSlotted: boolean): boolean {
    const { ctrlKey, metaKey, altKey, defaultPrevented } = event;
    // A dialog that hears Escape first can only be kept open by `preventDefault()`, which is no refusal.
    const isRefused = defaultPrevented && !(event.key === 'Escape' && this.#pageDialog.isAround);
    if (ctrlKey || metaKey || altKey || isRefused || isComposing(event)) return false;
    return !this.#host.readOnly && (!isSlotted || isSpareInForm(event)) && this.#handle(event);
  }

  /** A key that repeats from before a dialog came or went must not answer what is there now. */
  #isLeftOver({ code, key, repeat }: KeyboardEvent): boolean {
    const [then, now] = [this.#held.get(code), this.#dialogName()];
    if (!repeat || then === undefined || then === now) return false;
    return !!now || key === 'Escape' || PRESSES_A_BUTTON.includes(key);
  }

  /** Some pages' shortcuts wait for `keypress` or `keyup`. */
  readonly #onSequel = (event: KeyboardEvent): void => {
    if (!this.#held.has(event.code)) return;
    event.stopPropagation();
    if (event.type === 'keyup') this.#held.delete(event.code);
  };
}
