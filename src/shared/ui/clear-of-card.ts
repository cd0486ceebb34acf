import { observersFor } from './observers.js';

/** Under a card as high as a page's form, a smaller board would be of no use. */
const LEAST_SCALE = 0.6;
const MARGIN_PX = 6;

function makeRoom(card: HTMLElement, board: HTMLElement): void {
  const play = board.parentElement as HTMLElement;
  const [top, floor] = [card.offsetTop + card.offsetHeight, play.offsetHeight - MARGIN_PX];
  const [height, bottom] = [board.offsetHeight, board.offsetTop + board.offsetHeight];
  const scale = Math.max(LEAST_SCALE, Math.min(1, (floor - top) / (height || 1)));
  const drop = Math.max(0, Math.min(floor, top + scale * height) - bottom);
  play.style.cssText = `--_clear-drop:${drop}px;--_clear-scale:${scale}`;
}

/** Works out how far the board must drop and shrink to stay whole under a result card, whose height is that of its text. */
export class ClearOfCard {
  #card: HTMLElement | null = null;
  #observer?: ResizeObserver;

  follow(card: HTMLElement | null, board: HTMLElement | null | undefined): void {
    if (card === this.#card) return;
    this.#card = card;
    this.#observer?.disconnect();
    if (!card || !board) return;
    this.#observer = new (observersFor(card).ResizeObserver)(() => makeRoom(card, board));
    for (const box of [card, board]) this.#observer.observe(box);
  }
}
