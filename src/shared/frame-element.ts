import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { ArcadeError, ErrorCode } from './core/error.js';
import { isArcadeError, loadChunk, type LoadPart } from './loading.js';
import type { Messages, Text } from './text/text.js';
import { Translator, type Languages } from './text/translator.js';
import type { Button } from './ui/buttons.js';
import { QUIET_FOCUS } from './ui/focus.js';

type Theme = 'auto' | 'light' | 'dark';

type ListenerMethod<Events> = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/** An error on show, and the button that it offers. */
export interface Problem {
  error: ArcadeError;
  remedy?: Omit<Button, 'part'>;
}

/**
 * What surrounds any game: the themed frame, text, events, errors and announcements.
 *
 * @attr lang - The language. Without it, the nearest `lang` above applies.
 * @csspart frame - The box around the whole game.
 * @csspart button - Every button.
 * @csspart primary - The main button of a card or menu.
 * @csspart overlay - The veil over the game, behind a card or menu.
 * @csspart card - Every card.
 * @csspart card-title - A card's heading.
 * @csspart card-text - The line under a card's heading.
 * @csspart home - The menu card.
 * @csspart result - A card that shows a win or a loss.
 * @csspart won - The win card.
 * @csspart notice - The error message.
 * @csspart dismiss - The button that closes the error message.
 * @cssprop --arcade-background - Colour of the frame and cards.
 * @cssprop --arcade-surface - Colour of buttons, counters and fields.
 * @cssprop --arcade-text - Colour of text and icons.
 * @cssprop --arcade-muted-text - Colour of labels and details.
 * @cssprop --arcade-accent - Colour of main buttons and the focus ring.
 * @cssprop --arcade-accent-text - Colour of text on the accent.
 * @cssprop [--arcade-font=system-ui, sans-serif] - Font family.
 * @cssprop [--arcade-radius=16px] - Roundness of corners. Give it in pixels: an em would differ from piece to piece.
 * @cssprop [--arcade-board-max-height=70svh] - The most height the board takes, as a length.
 */
export abstract class FrameElement<Key extends string, Events> extends LitElement {
  // On a game's own element, an event has that game's detail and not that of any game.
  declare addEventListener: ListenerMethod<Events> & HTMLElement['addEventListener'];
  declare removeEventListener: ListenerMethod<Events> & HTMLElement['removeEventListener'];

  static override properties: PropertyDeclarations = {
    theme: {},
    strings: { attribute: false },
  };

  /** `auto` follows the player's system. */
  theme: Theme = 'auto';

  /** Replaces any text, by key. */
  strings: Messages<Key | ErrorCode> | null = null;

  readonly #game: string;
  readonly #translator: Translator<Key | ErrorCode>;
  #announcement = '';
  /** @internal */
  protected problem?: Problem;
  /** @internal Set by a move made with a key. */
  protected drawsNextFrame = false;
  #partsLoading: Promise<unknown> = Promise.resolve();

  /** @internal */
  protected readonly loadPart: LoadPart = (chunk) => {
    const part = loadChunk(chunk);
    const reported = part.then(
      () => this.requestUpdate(),
      (error: unknown) => this.showError(error),
    );
    this.#partsLoading = this.#partsLoading.then(() => reported);
    return part;
  };

  constructor(game: string, languages: Languages<Key | ErrorCode>) {
    super();
    this.#game = game;
    this.#translator = new Translator(this, languages, this.loadPart);
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    const dialog = this.shadowRoot?.querySelector<HTMLElement>('[role=dialog]');
    (dialog?.querySelector('button') ?? dialog ?? this.playfield).focus(options);
  }

  /** Drawing within a key's event would make the browser lay out once for it and again for the frame. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.drawsNextFrame) await new Promise(requestAnimationFrame);
    this.drawsNextFrame = false;
    this.performUpdate();
  }

  /** An update is complete once the parts that it asked for have arrived and are drawn too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#partsLoading;
    return super.getUpdateComplete();
  }

  /** @internal What has focus during play. */
  protected abstract readonly playfield: HTMLElement;

  /** @internal */
  protected get text(): Text<Key | ErrorCode> {
    return this.#translator.text;
  }

  /** @internal */
  protected emit(type: `game-${string}`, facts?: object): void {
    const detail = { game: this.#game, ...facts };
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal Tells a screen reader what happened, and takes away an error that is now stale. */
  protected announce(message: string): void {
    // A live region stays silent unless its text changes.
    this.#announcement = message === this.#announcement ? `${message}\u00a0` : message;
    this.problem = undefined;
    this.requestUpdate();
  }

  /** @internal Shows an `ArcadeError` to the player and the page. Anything else is a bug. */
  protected showError(error: unknown, remedy?: Problem['remedy']): void {
    if (!isArcadeError(error)) throw error;
    this.problem = { error, remedy };
    this.requestUpdate();
    this.emit('game-error', { error });
  }

  /** @internal The frame catches clicks that land on no control, and passes the focus on. */
  protected renderFrame(content: unknown): TemplateResult {
    const { locale, direction } = this.text;
    return html`<div
      class="frame theme-${this.theme}"
      part="frame"
      lang=${locale}
      dir=${direction}
      tabindex="-1"
      @focus=${() => this.focus(QUIET_FOCUS)}
    >
      ${content}
      <div class="announcer"><div role="status">${this.#announcement}</div></div>
    </div>`;
  }
}
