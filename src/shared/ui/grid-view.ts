import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { preventFling } from '../input/fling.js';
import type { Text } from '../text/text.js';
import { QUIET_FOCUS } from './focus.js';
import { View } from './view.js';

/** A board that a screen reader can walk as a grid. A cell takes the focus, or NVDA would keep the arrows. */
export abstract class GridView<Command, Key extends string> extends View<Command> {
  @property({ attribute: false }) text!: Text<Key | 'board' | 'instructions'>;
  @property({ attribute: false }) playable = false;
  /** A finger that goes up or down scrolls the page, because the board has no use for it. */
  @property({ attribute: false }) letsPageScroll = false;
  /** In place of the text `instructions`. */
  @property({ attribute: false }) instructions?: string;

  /** When the pointer went down: a swipe may end the game before it ends itself. */
  #wasPlayable = false;
  /** The one cell in the Tab order. */
  #entry?: HTMLElement;

  override focus(options?: FocusOptions): void {
    this.#entry?.focus(options);
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    this.#placeEntry();
  }

  /** Along the rows. */
  protected get cells(): ArrayLike<HTMLElement> {
    return this.querySelectorAll<HTMLElement>('[role=gridcell]');
  }

  /** The index of the cell for the focus to land on. It must be in view. */
  protected get entryIndex(): number {
    return 0;
  }

  protected renderGrid(width: number, height: number, rows: unknown, look = ''): TemplateResult {
    const { text, playable } = this;
    return html`<div
        class="board ${look} ${playable ? 'playable' : ''} ${this.letsPageScroll ? 'scrolls' : ''}"
        part="board"
        role="grid"
        tabindex=${playable ? -1 : nothing}
        aria-label=${text.get('board', { width, height })}
        aria-describedby="instructions"
        @focus=${this.#passFocusOn}
        @focusin=${this.#showRing}
        @focusout=${this.#placeEntry}
        @pointerdown=${this.#onPress}
        @touchmove=${this.letsPageScroll ? nothing : this.#onTouchMove}
      >
        ${rows}
      </div>
      <p id="instructions" hidden>
        ${playable ? (this.instructions ?? text.get('instructions')) : nothing}
      </p>`;
  }

  /** Puts one cell in the Tab order. A focused cell stays there, so that a screen reader says one message for a move. */
  #placeEntry(): void {
    const old = this.#entry;
    if (this.playable && old && (this.getRootNode() as ShadowRoot).activeElement === old) return;
    this.#entry = this.playable ? this.cells[this.entryIndex] : undefined;
    if (this.#entry === old) return;
    old?.removeAttribute('tabindex');
    this.#entry?.setAttribute('tabindex', '0');
  }

  #passFocusOn(): void {
    this.focus(QUIET_FOCUS);
  }

  /** Not by `:has(:focus-visible)`, which the browser would work out again for each tile that moves. */
  #showRing({ currentTarget }: FocusEvent): void {
    const board = currentTarget as HTMLElement;
    board.toggleAttribute('data-ring', !!this.#entry?.matches(':focus-visible'));
  }

  #onPress(): void {
    this.#wasPlayable = this.playable;
    this.focus(QUIET_FOCUS);
  }

  #onTouchMove(event: TouchEvent): void {
    if (this.#wasPlayable) preventFling(event);
  }
}
