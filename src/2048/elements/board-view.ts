import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Direction } from '../../shared/core/direction.js';
import { onSwipe } from '../../shared/input/swipe.js';
import { ChildElement } from '../../shared/ui/child-element.js';
import type { Game } from '../engine/game.js';
import type { GameText } from '../text/index.js';
import { boardStyles } from './board-view.styles.js';
import { TileAnimator } from './tile-animator.js';
import { paintTile, tileName, type TileLooks } from './tile.js';

const TILE_PARTS = Array.from({ length: 31 }, (_, index) => `tile-${2 ** (index + 1)}`);
export const BOARD_PARTS = ['board', 'cell', 'tile', ...TILE_PARTS];

/** Draws the board as a grid that a screen reader can walk, and asks for a move on a swipe. */
export class BoardView extends ChildElement<Direction> {
  static override styles = boardStyles;

  static override properties = {
    game: { attribute: false },
    looks: { attribute: false },
    text: { attribute: false },
    playable: { attribute: false },
  };

  declare game: Game;
  declare looks: TileLooks | null;
  declare text: GameText;
  declare playable: boolean;

  readonly #animator = new TileAnimator();
  #tiles: HTMLElement[] = [];
  #painted: readonly number[] = [];

  constructor() {
    super();
    onSwipe(this, (direction) => this.request(direction));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#animator.stop();
  }

  override focus(options?: FocusOptions): void {
    this.#find('.board')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { width, height } = this.game;
    const cell = html`<div role="gridcell" part="cell"><div class="tile"></div></div>`;
    const row = html`<div role="row">${Array(width).fill(cell)}</div>`;
    return html`<div
        class="board"
        part="board"
        role="grid"
        tabindex=${this.playable ? 0 : nothing}
        aria-label=${this.text.get('board', { width, height })}
        aria-describedby=${this.playable ? 'instructions' : nothing}
        @pointerdown=${this.#takeFocus}
      >
        <div class="stand-ins" aria-hidden="true"></div>
        ${Array(height).fill(row)}
      </div>
      <p id="instructions" hidden>${this.text.get('instructions')}</p>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { game } = this;
    const before = changed.has('game') ? changed.get('game') : game;
    const resized = before?.width !== game.width || before.height !== game.height;
    if (resized) {
      this.style.setProperty('--_columns', String(game.width));
      this.style.setProperty('--_rows', String(game.height));
      this.#tiles = [...this.renderRoot.querySelectorAll<HTMLElement>('[role=gridcell] .tile')];
    }
    if (resized || changed.has('looks') || changed.has('text')) this.#painted = [];
    this.#paintChangedCells();

    if (!before || before.cells === game.cells) return;
    this.#animator.stop();
    const standIns = this.#find('.stand-ins');
    if (game.report && standIns) {
      const stage = { width: game.width, tiles: this.#tiles, standIns, paint: this.#paint };
      this.#animator.play(game.report, stage);
    }
  }

  #paintChangedCells(): void {
    const { cells } = this.game;
    this.#tiles.forEach((tile, index) => {
      const value = cells[index];
      if (value === this.#painted[index]) return;
      this.#paint(tile, value);
      const name = value ? tileName(value, this.looks) : this.text.get('empty');
      const shown = tile.textContent;
      const label = shown && shown !== name ? `${shown}, ${name}` : name;
      tile.parentElement?.setAttribute('aria-label', label);
    });
    this.#painted = cells;
  }

  readonly #paint = (tile: HTMLElement, value: number): void => {
    paintTile(tile, value, Math.max(this.game.width, this.game.height), this.looks);
  };

  /** A swipe is no click, so it would not bring focus by itself. */
  #takeFocus(): void {
    this.focus({ preventScroll: true, focusVisible: false });
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}
