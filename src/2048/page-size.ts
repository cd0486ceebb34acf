import type { ReactiveController, ReactiveElement } from 'lit';
import { PageChoice } from '../shared/source/page-choice.js';
import { DEFAULT_SIZE, type Size } from './engine/board.js';
import { isSize } from './engine/checks.js';
import { sizeName } from './limits.js';

/** Holds the page's own size while `width` and `height` show another, so that a copy of the markup finds its game. */
const PAGE_SIZE_NOTE = 'data-page-size';

/** The `width` and `height` attributes, which both the page and the board change. */
export class PageSize extends PageChoice<Size> implements ReactiveController {
  readonly #element: ReactiveElement;
  #board?: Size;

  constructor(element: ReactiveElement) {
    super({ width: DEFAULT_SIZE, height: DEFAULT_SIZE });
    this.#element = element;
    element.addController(this);
  }

  /** The size that the page has just asked for, or else the board's. */
  get shown(): Size {
    return this.pending ?? this.#board ?? this.asked;
  }

  /** The element may be a copy of one that had been resized. */
  hostConnected(): void {
    if (this.#element.hasUpdated) return;
    const note = this.#element.getAttribute(PAGE_SIZE_NOTE) ?? '';
    const [width, height] = note.split('x').map(Number);
    if (isSize(width) && isSize(height)) this.asked = { width, height };
  }

  ask(side: keyof Size, cells: number): void {
    const { width, height } = this.shown;
    if (cells === this.shown[side]) return;
    this.asked = { ...this.asked, [side]: cells };
    this.request({ width, height, [side]: cells });
  }

  /** Keeps the markup equal to the board. The default size needs no attribute. */
  reflect(board: Size): void {
    const element = this.#element;
    this.#board = board;
    for (const side of ['width', 'height'] as const) {
      const cells = String(board[side]);
      if ((element.getAttribute(side) ?? String(DEFAULT_SIZE)) !== cells)
        element.setAttribute(side, cells);
    }
    const note = sizeName(this.asked);
    if (note === sizeName(board)) element.removeAttribute(PAGE_SIZE_NOTE);
    else if (element.getAttribute(PAGE_SIZE_NOTE) !== note)
      element.setAttribute(PAGE_SIZE_NOTE, note);
  }
}
