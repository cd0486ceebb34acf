import type { Report } from '../engine/game.js';

/** A cell, as a percentage of a tile: the styles leave 4% of the cell free on each side. */
const CELL_PERCENT = 100 / 0.92;
const SLIDE_MS = 100;
const POP_MS = 140;
const SLIDE: KeyframeAnimationOptions = { duration: SLIDE_MS, easing: 'ease-out' };
const AFTER_SLIDE: KeyframeAnimationOptions = {
  duration: POP_MS,
  delay: SLIDE_MS,
  fill: 'backwards',
};
const APPEAR: Keyframe[] = [{ opacity: 0, transform: 'scale(.4)', offset: 0 }];
const POP: Keyframe[] = [
  { opacity: 0, offset: 0 },
  { opacity: 1, transform: 'scale(1)', offset: 0.001 },
  { transform: 'scale(1.14)', offset: 0.45 },
];

export interface Stage {
  width: number;
  /** By cell. Each already shows its final value. */
  tiles: readonly HTMLElement[];
  /** Holds the stand-ins for tiles that merge, which are invisible unless animated. */
  standIns: HTMLElement;
  paint(tile: HTMLElement, value: number): void;
}

/**
 * Plays the engine's report. Every animation runs towards what the page already shows, so
 * cancelling them at any moment leaves the right picture.
 */
export class TileAnimator {
  #running: Animation[] = [];
  #reducedMotion?: MediaQueryList;

  stop(): void {
    for (const animation of this.#running) animation.cancel();
    this.#running = [];
  }

  play({ paths, spawned }: Report, { width, tiles, standIns, paint }: Stage): void {
    if ((this.#reducedMotion ??= matchMedia('(prefers-reduced-motion)')).matches) return;
    const run = (tile: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions) =>
      this.#running.push(tile.animate(frames, timing));
    const offset = (cell: number, origin: number) => {
      const columns = (cell % width) - (origin % width);
      const rows = Math.floor(cell / width) - Math.floor(origin / width);
      return `translate(${columns * CELL_PERCENT}%,${rows * CELL_PERCENT}%)`;
    };

    let standInCount = 0;
    for (const { from, to, value, merged } of paths) {
      if (merged) {
        const standIn = (standIns.children[standInCount++] ??
          standIns.appendChild(document.createElement('div'))) as HTMLElement;
        standIn.className = 'tile';
        paint(standIn, value);
        const frames = [from, to].map((cell) => ({ opacity: 1, transform: offset(cell, 0) }));
        run(standIn, frames, SLIDE);
        // The halves of a merge are reported one after the other.
        if (standInCount % 2 === 0) run(tiles[to], POP, AFTER_SLIDE);
      } else if (from !== to) {
        run(tiles[to], [{ transform: offset(from, to), offset: 0 }], SLIDE);
      }
    }
    for (const cell of spawned) run(tiles[cell], APPEAR, AFTER_SLIDE);
  }
}
