import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { onSwipe } from '../../shared/input/swipe.js';
import { GridView } from '../../shared/ui/grid-view.js';
import type { Command } from '../commands.js';
import type { Game } from '../engine/game.js';
import { TileLayer } from './tile-layer.js';
import { dressTile } from './tile-looks.js';
import { createTile, tileName, type TileLooks } from './tile.js';

/**
 * Draws the board over a grid that a screen reader can walk, and asks for a move on a swipe.
 * @element board-view
 */
export class BoardView extends GridView<Command, 'empty'> {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) looks: TileLooks | null = null;
  /** A template to lay over the board. */
  @property({ attribute: false }) marks: unknown;

  @query('.tiles', true) private tileBox!: HTMLElement;
  #layer?: TileLayer;

  constructor() {
    super();
    onSwipe(this, (direction) => this.send({ type: 'steer', direction }));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#layer?.stop();
  }

  protected override render(): TemplateResult {
    const { width, height, cells } = this.game;
    const content = html`<div class="tiles" translate="no" aria-hidden="true"></div>
      ${guard([cells, this.looks, this.text], () => this.#renderRows())}`;
    return html`<div>${this.renderGrid(width, height, content)}${this.marks}</div>`;
  }

  /** The tiles are kept out of the template: see `TileLayer`. */
  protected override updated(changed: PropertyValues<this>): void {
    const { width, height, cells, report } = this.game;
    const before = changed.has('game') ? changed.get('game') : this.game;
    if (before?.width !== width || before.height !== height || changed.has('looks')) {
      this.#layOutTiles();
    } else if (before.cells !== cells) {
      this.#layer?.show(cells, report);
    }
  }

  #renderRows(): TemplateResult[] {
    const { width, height, cells } = this.game;
    const empty = this.text.get('empty');
    const cell = (value: number) => {
      const label = value ? tileName(value, this.looks) : empty;
      return html`<div role="gridcell" part="cell" aria-label=${label}></div>`;
    };
    return Array.from({ length: height }, (_, row) => {
      const values = cells.slice(row * width, (row + 1) * width);
      return html`<div role="row">${values.map(cell)}</div>`;
    });
  }

  #layOutTiles(): void {
    const { width, height, cells } = this.game;
    this.style.cssText = `--_columns:${width};--_rows:${height}`;
    this.#layer?.stop();
    this.#layer = new TileLayer(this.tileBox, width, (value) => {
      const tile = createTile(value, Math.max(width, height));
      dressTile(tile, value, this.looks);
      return tile;
    });
    this.#layer.show(cells);
  }
}
