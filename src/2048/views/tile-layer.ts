import { prefersCalm } from '../../shared/ui/motion.js';
import type { Report } from '../engine/game.js';

/**
 * Chromium keeps an element's ended transitions until it next collects garbage, and walks them all
 * whenever it restyles the element. So a tile that has moved this often is replaced, not used again.
 */
const MAX_MOVES_PER_TILE = 16;

interface Tile {
  box: HTMLElement;
  value: number;
  moves: number;
}

/**
 * The tiles on a board. A tile keeps its value for life and waits unseen when it is not needed, so
 * most moves change no text and need no layout. Each is always told its final place and class, and
 * CSS transitions do the rest, so no speed of input can leave a wrong picture.
 */
export class TileLayer {
  readonly #width: number;
  readonly #createBox: (value: number) => HTMLElement;
  /** By value. */
  readonly #spares: Partial<Record<number, Tile[]>> = {};
  /** By cell. */
  #tiles: (Tile | undefined)[] = [];
  readonly #merging: Tile[] = [];

  constructor(element: HTMLElement, width: number, createTile: (value: number) => HTMLElement) {
    element.replaceChildren();
    this.#width = width;
    this.#createBox = (value) => {
      const box = element.appendChild(document.createElement('div'));
      box.append(createTile(value));
      return box;
    };
  }

  /** Shows the cells, by way of the engine's report if there is one. */
  show(cells: readonly number[], report?: Report): void {
    const before = this.#tiles;
    const tiles: (Tile | undefined)[] = (this.#tiles = []);
    const leaving = this.#merging.splice(0);
    const isCalm = prefersCalm();

    for (const { from, to, value, merged } of report?.paths ?? []) {
      const tile = before[from];
      // After several moves in one update, the report starts from a board that was never shown.
      if (tile?.value !== value) continue;
      // With reduced motion nobody sees two halves meet, so they are only put away.
      if (merged && isCalm) continue;
      before[from] = undefined;
      if (merged) this.#merging.push(tile);
      else tiles[to] = tile;
      if (merged || from !== to) this.#place(tile, to, merged ? 'merging' : 'sliding');
    }
    cells.forEach((value, cell) => {
      if (!value || tiles[cell]) return;
      const tile = this.#spares[value]?.shift() ?? { box: this.#createBox(value), value, moves: 0 };
      this.#place((tiles[cell] = tile), cell, report ? 'appearing' : '');
    });
    // Last, because a tile that is still on show could not appear from nothing.
    for (const tile of [...leaving, ...before]) if (tile) this.#putAway(tile, isCalm);
  }

  #putAway(tile: Tile, isCalm: boolean): void {
    if (tile.moves >= MAX_MOVES_PER_TILE) {
      if (!isCalm) return tile.box.remove();
      // With reduced motion it has had no transitions.
      tile.moves = 0;
    }
    tile.box.className = 'spare';
    (this.#spares[tile.value] ??= []).push(tile);
  }

  #place(tile: Tile, cell: number, className: string): void {
    const { box } = tile;
    tile.moves++;
    box.className = className;
    box.style.translate = `${(cell % this.#width) * 100}% ${Math.floor(cell / this.#width) * 100}%`;
  }
}
