import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../shared/core/direction.js';
import { onSwipe } from '../../shared/input/swipe.js';
import { Inputs } from '../../shared/ui/child-element.js';
import { GridView, type GridProps } from '../../shared/ui/grid-view.js';
import type { Game } from '../engine/game.js';
import { TileLayer } from './tile-layer.js';
import type { DressTile } from './tile-looks.js';
import { createTile, tileName, type TileLooks } from './tile.js';

interface BoardProps extends GridProps {
  game: Game;
  looks: TileLooks | null;
  dress?: DressTile;
  /** A template to lay over the board. */
  extra?: unknown;
}

/** Draws the board over a grid that a screen reader can walk, and asks for a move on a swipe. */
export class BoardView extends GridView<BoardProps, Direction> {
  readonly #tileInputs = new Inputs();
  #layer?: TileLayer;
  #gridCells: Element[] = [];
  #cells?: readonly number[];

  constructor() {
    super();
    onSwipe(this, (direction) => this.request(direction));
  }

  protected templateInputs(): unknown[] {
    const { game, looks, dress, text, playable, extra } = this.props;
    return [game.width, game.height, looks, dress, text, playable, extra];
  }

  protected override render(): TemplateResult {
    const { game, extra } = this.props;
    const { width, height } = game;
    const cell = html`<div role="gridcell" part="cell"></div>`;
    const row = html`<div role="row">${Array(width).fill(cell)}</div>`;
    const content = html`<div class="tiles" aria-hidden="true"></div>
      ${Array(height).fill(row)}`;
    return html`<div>${this.renderGrid(width, height, content)}${extra}</div>`;
  }

  protected override updated(): void {
    const { game, looks, dress } = this.props;
    const { width, height } = game;
    // The last two inputs change during play, and leave the tiles as they are.
    if (!this.#tileInputs.changed(this.templateInputs().slice(0, -2))) return;
    this.style.cssText = `--_columns:${width};--_rows:${height}`;
    const box = this.querySelector('.tiles') as HTMLElement;
    // Better a moment with no tiles than with the wrong ones.
    box.hidden = !!looks && !dress;
    this.#layer = new TileLayer(box, width, (value) => {
      const tile = createTile(value, Math.max(width, height));
      dress?.(tile, value, looks);
      return tile;
    });
    this.#gridCells = [...this.querySelectorAll('[role=gridcell]')];
    this.#cells = undefined;
  }

  protected override paint(): void {
    const { game, looks, text } = this.props;
    const { cells, report } = game;
    const before = this.#cells;
    if (cells === before) return;
    this.#cells = cells;
    cells.forEach((value, index) => {
      if (value === before?.[index]) return;
      this.#gridCells[index].ariaLabel = value ? tileName(value, looks) : text.get('empty');
    });
    this.#layer?.show(cells, before && report);
  }
}
