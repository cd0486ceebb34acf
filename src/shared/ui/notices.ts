import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { isArcadeError, type ArcadeError } from '../core/error.js';
import { describeError } from '../text/errors.js';
import type { Text } from '../text/text.js';
import { iconButton, textButton, type Action } from './buttons.js';
import { ICONS } from './icons.js';
import { plainText } from './plain-text.js';

interface Notice {
  kind: 'error' | 'warning';
  message: () => string;
  remedy?: Action;
  error?: unknown;
}

/** What the game tells the player: the error or warning on show, and the latest message for a screen reader. */
export class Notices {
  readonly #host: ReactiveElement;
  readonly #text: () => Text<'dismiss'>;
  readonly #tellPage: (error: ArcadeError) => void;
  #announcement = '';
  #shown?: Notice;
  /** Shows while there is no other notice, however the game goes on. */
  #lasting?: Notice;
  #revealed?: Notice;

  constructor(
    host: ReactiveElement,
    text: () => Text<'dismiss'>,
    tellPage: (error: ArcadeError) => void,
  ) {
    this.#host = host;
    this.#text = text;
    this.#tellPage = tellPage;
  }

  get hasNotice(): boolean {
    return !!this.#shown;
  }

  announce(message: string): void {
    // A live region stays silent unless its text changes.
    this.#announcement = message === this.#announcement ? `${message}\u00a0` : message;
    this.#shown = undefined;
    this.#host.requestUpdate();
  }

  warn(message: () => string): void {
    this.#shown = { kind: 'warning', message };
    this.#host.requestUpdate();
  }

  /** A warning that no move takes away. It stays until the player answers it. */
  keepShowing(message: () => string, remedy?: Action): void {
    const click = (event: MouseEvent) => {
      this.#lasting = undefined;
      remedy?.click(event);
    };
    this.#lasting = { kind: 'warning', message, remedy: remedy && { ...remedy, click } };
    this.#host.requestUpdate();
  }

  fail(error: unknown, remedy?: Action): void {
    if (!isArcadeError(error)) throw error;
    this.#shown = {
      kind: 'error',
      message: () => describeError(error, this.#text()),
      remedy,
      error,
    };
    this.#host.requestUpdate();
    this.#tellPage(error);
  }

  /** Takes away an error that has been overcome: this one, or else any. */
  withdraw(error: unknown = this.#shown?.error): void {
    if (!error || error !== this.#shown?.error) return;
    this.#shown = undefined;
    this.#host.requestUpdate();
  }

  /** Brings a new notice into the window, if the player is in the game. Call it once the game has drawn. */
  reveal(): void {
    const notice = this.#shown ?? this.#lasting;
    if (notice === this.#revealed) return;
    this.#revealed = notice;
    if (!this.#host.matches(':focus-within')) return;
    this.#host.renderRoot.querySelector('.notice')?.scrollIntoView?.({ block: 'nearest' });
  }

  render(): TemplateResult {
    return html`${this.#renderShown()}
      <div class="announcer"><div role="status" .textContent=${this.#announcement}></div></div>`;
  }

  #renderShown(): unknown {
    const notice = this.#shown ?? this.#lasting;
    if (!notice) return nothing;
    const { kind, message, remedy } = notice;
    const dismiss = {
      label: this.#text().get('dismiss'),
      part: 'dismiss',
      click: () => {
        if (notice === this.#lasting) this.#lasting = undefined;
        this.announce('');
      },
    };
    return html`<div class="notice ${kind}" part="notice">
      <p role="alert">${plainText(message())}</p>
      ${iconButton(ICONS.close, dismiss)} ${remedy && textButton({ ...remedy, part: 'remedy' })}
    </div>`;
  }
}
