import { translationToCell } from '../../shared/ui/cell-translation.js';
import { Mover, paceAt, type Movement } from '../../shared/ui/motion.js';
import { rankOf } from '../engine/board.js';
import type { Report } from '../engine/game.js';

const slide = (from: string, to: string): Movement => ({
  keyframes: { translate: [from, to] },
  duration: 100,
  easing: 'ease-out',
});

/** Half of a merge arrives with the other tiles, and stays until the new tile has grown over it. */
const meet = (from: string, to: string): Movement => ({
  keyframes: {
    translate: [from, to, to],
    scale: [1, 1, 1],
    offset: [0, 2 / 3, 1],
    easing: 'ease-out',
  },
  duration: 150,
  easing: 'linear',
});

const APPEAR: Movement = {
  keyframes: { scale: [0, 1] },
  delay: 80,
  duration: 180,
  easing: 'cubic-bezier(0.3, 1.6, 0.6, 1)',
};

interface Tile {
  box: HTMLElement;
  mover: Mover;
  value: number;
  /** The elements in the box that have part names, with those names. */
  parts: [Element, string][];
}

/**
 * The tiles on a board. A tile keeps its value for life and waits unseen when it is not needed, so
 * most moves change no text and need no layout. Its style is always its final one, and an animation
 * only shows how it got there, so no speed of input can leave a wrong picture.
 */
export class TileLayer {
  readonly #element: HTMLElement;
  readonly #width: number;
  readonly #drawTile: (value: number) => HTMLElement;
  /** By value. */
  readonly #spares: Partial<Record<number, Tile[]>> = {};
  /** By cell. */
  #tiles: (Tile | undefined)[] = [];
  /** Of the last move's merges, while they are in sight. They keep their parts, and so the page's styles. */
  readonly #halves: Tile[] = [];

  constructor(element: HTMLElement, width: number, drawTile: (value: number) => HTMLElement) {
    element.replaceChildren();
    this.#element = element;
    this.#width = width;
    this.#drawTile = drawTile;
  }

  /** Shows the cells, by way of the engine's report if there is one. */
  show(cells: readonly number[], report?: Report): void {
    const before = this.#tiles;
    const tiles: (Tile | undefined)[] = (this.#tiles = []);
    const leaving = this.#halves.splice(0);
    const pace = report ? paceAt(this.#element) : 0;

    for (const { from, to, value, merged } of report?.paths ?? []) {
      const tile = before[from];
      // After several moves in one update, the report starts from a board that was never shown.
      if (tile?.value !== value) continue;
      // With no animation nobody sees two halves meet, so they are only put away.
      if (merged && !pace) continue;
      before[from] = undefined;
      if (merged) {
        this.#halves.push(tile);
        tile.box.classList.add('spare');
        tile.mover.play(meet(this.#placeOf(from), this.#placeOf(to)), pace, this.#putHalvesAway);
        continue;
      }
      tiles[to] = tile;
      if (from === to) continue;
      tile.box.style.translate = this.#placeOf(to);
      if (pace) tile.mover.play(slide(this.#placeOf(from), this.#placeOf(to)), pace);
    }
    cells.forEach((value, cell) => {
      if (!value || tiles[cell]) return;
      const tile = (tiles[cell] = this.#take(value));
      tile.box.style.translate = this.#placeOf(cell);
      if (pace) tile.mover.play(APPEAR, pace);
    });
    for (const tile of [...leaving, ...before]) if (tile) this.#putAway(tile);
  }

  stop(): void {
    this.#putHalvesAway();
    for (const tile of this.#tiles) tile?.mover.stop();
  }

  readonly #putHalvesAway = (): void => {
    for (const half of this.#halves.splice(0)) this.#putAway(half);
  };

  #take(value: number): Tile {
    const spare = this.#spares[value]?.shift();
    if (!spare) return this.#create(value);
    spare.box.classList.remove('spare');
    for (const [element, names] of spare.parts) element.setAttribute('part', names);
    return spare;
  }

  #create(value: number): Tile {
    const box = this.#element.appendChild(document.createElement('div'));
    // So that a merged tile covers its halves.
    box.style.zIndex = String(rankOf(value));
    box.append(this.#drawTile(value));
    const parts: Tile['parts'] = [...box.querySelectorAll('[part]')].map((element) => [
      element,
      element.getAttribute('part') ?? '',
    ]);
    return { box, mover: new Mover(box), value, parts };
  }

  #putAway(tile: Tile): void {
    tile.mover.stop();
    tile.box.classList.add('spare');
    // A page's tests count tiles by their part.
    for (const [element] of tile.parts) element.removeAttribute('part');
    (this.#spares[tile.value] ??= []).push(tile);
  }

  #placeOf(cell: number): string {
    return translationToCell(this.#width, cell);
  }
}
