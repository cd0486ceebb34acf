import { deepAll } from './dom.js';

/** The values that <game-2048> shows, read from where its visible tiles are on the screen. */
export function picture(game) {
  const cells = deepAll(game, '[role=gridcell]').map((cell) => cell.getBoundingClientRect());
  const values = cells.map(() => 0);
  for (const tile of deepAll(game, '[part~=tile]')) {
    if (!tile.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const { x, y, width, height } = tile.getBoundingClientRect();
    if (!width) continue;
    const index = cells.findIndex(
      (cell) =>
        Math.abs(cell.x + cell.width / 2 - x - width / 2) < 2 &&
        Math.abs(cell.y + cell.height / 2 - y - height / 2) < 2,
    );
    if (index < 0 || values[index]) throw new Error(`A stray tile: ${tile.textContent}`);
    const [, number, unit] = /^(\d+)([KMG]?)$/.exec(tile.textContent);
    values[index] = number * 1024 ** ['', 'K', 'M', 'G'].indexOf(unit);
  }
  return values;
}
