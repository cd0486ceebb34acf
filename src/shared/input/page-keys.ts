import type { ReactiveController, ReactiveElement } from 'lit';
import { selfAndAncestors } from '../ancestors.js';
import { observersFor } from '../ui/observers.js';

interface Candidate {
  /** How much of it is in view, in tenths. */
  tenthsInView: number;
  usedAt: number;
}

/** Asks every widget on the page, whichever bundle it came from, whether it wants a key. */
const ROLL_CALL = 'tile-arcade:keys';

interface Receiver {
  /** Returns whether the key was the game's. */
  down: (event: KeyboardEvent) => boolean;
  /** For the `keypress` and `keyup` that follow. */
  sequel: (event: KeyboardEvent) => void;
}

function isVisible(element: Element): boolean {
  // Without `checkVisibility`, the observer has to tell of `display: none`, a frame later.
  const isDrawn = element.checkVisibility?.() ?? true;
  // A slide deck may hide a slide by these alone.
  const isFadedOut = (each: Element) =>
    each.hasAttribute('inert') || getComputedStyle(each).opacity === '0';
  if (!isDrawn || [...selfAndAncestors(element)].some(isFadedOut)) return false;
  return !['hidden', 'collapse'].includes(getComputedStyle(element).visibility);
}

const BUTTONS = 'button, a[href], summary, [type=button], [type=checkbox], [role=button]';
/** These use the arrows themselves, or stand in front of the game. `frame` is another game's. */
const WIDGETS =
  '[part~=frame], [aria-haspopup], dialog, [role]:not([role=button], [role=group], [role=main], [role=navigation], [role=banner], [role=region], [role=presentation], [role=none])';
const BUTTON_KEYS = ['Enter', ' ', 'Escape'];
const TENTHS = Array.from({ length: 10 }, (_, index) => (index + 0.5) / 10);

/** With `keyboard="page"`, passes on keys that no control needs. */
export class PageKeys implements ReactiveController, Candidate {
  usedAt = 0;
  tenthsInView = 10;
  readonly #host: ReactiveElement;
  readonly #isWanted: () => boolean;
  readonly #receiver: Receiver;
  #listeners?: AbortController;
  #inView = true;
  #focusAtLastKey?: Element | null;

  constructor(host: ReactiveElement, isWanted: () => boolean, receiver: Receiver) {
    this.#host = host;
    this.#isWanted = isWanted;
    this.#receiver = receiver;
    host.addController(this);
    for (const type of ['focusin', 'pointerdown']) {
      host.addEventListener(type, () => (this.usedAt = performance.now()));
    }
  }

  /** Whether the last key on the page was this game's, and the focus has not moved since. */
  get areInUse(): boolean {
    return this.#focusAtLastKey === this.#host.ownerDocument.activeElement;
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  /** Also when it is only moved, perhaps to another document. */
  hostDisconnected(): void {
    this.#stopListening();
  }

  hostUpdated(): void {
    if (this.#isWanted() && this.#host.isConnected) this.#listeners ??= this.#listen();
    else this.#stopListening();
  }

  #stopListening(): void {
    this.#listeners?.abort();
    this.#listeners = undefined;
    this.#focusAtLastKey = undefined;
  }

  #listen(): AbortController {
    const listeners = new AbortController();
    const { signal } = listeners;
    // An observer, because measuring on each key would force a layout.
    const observer = new (observersFor(this.#host).IntersectionObserver)(
      (entries) => {
        const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
        this.#inView = isIntersecting;
        this.tenthsInView = Math.round(intersectionRatio * 10);
      },
      { threshold: [0, ...TENTHS] },
    );
    observer.observe(this.#host);
    signal.onabort = () => observer.disconnect();
    const answerRollCall = (event: Event) => {
      const visible = this.#inView && isVisible(this.#host);
      if (visible) (event as CustomEvent<Candidate[]>).detail.push(this);
    };
    const page = this.#host.ownerDocument;
    page.addEventListener(ROLL_CALL, answerRollCall, { signal });
    // On their way down, so that the page's own shortcuts do not come first.
    const options = { signal, capture: true };
    page.addEventListener('keydown', (event) => this.#onKey(event), options);
    const onSequel = (event: KeyboardEvent) => this.#isFree(event) && this.#receiver.sequel(event);
    page.addEventListener('keypress', onSequel, options);
    page.addEventListener('keyup', onSequel, options);
    return listeners;
  }

  #isNoControl(target: EventTarget | null): boolean {
    const [, ...ancestors] = selfAndAncestors(this.#host);
    const isAround = [this.#host.ownerDocument, ...ancestors].some((each) => each === target);
    return isAround && !(target as HTMLElement).isContentEditable;
  }

  /** A button of the page keeps the focus after a click, and needs only the keys that press it. */
  #isFree(event: KeyboardEvent): boolean {
    const path = event.composedPath() as Element[];
    if (this.#isNoControl(path[0])) return true;
    if (BUTTON_KEYS.includes(event.key) || !path[0].matches?.(BUTTONS)) return false;
    const around = [...selfAndAncestors(this.#host)];
    return !path.some((each) => each.matches?.(WIDGETS) && !around.includes(each));
  }

  #onKey(event: KeyboardEvent): void {
    this.#focusAtLastKey = undefined;
    if (!this.#isFree(event)) return;
    const candidates: Candidate[] = [];
    this.#host.ownerDocument.dispatchEvent(new CustomEvent(ROLL_CALL, { detail: candidates }));
    candidates.sort((a, b) => b.tenthsInView - a.tenthsInView || b.usedAt - a.usedAt);
    if (candidates[0] !== this) return;
    if (this.#receiver.down(event)) this.#focusAtLastKey = this.#host.ownerDocument.activeElement;
  }
}
