// Prints the default seeds for src/square/engine/levels.ts. Run `npm run build` first.
// A new seed changes what a stored best means, so run it only for levels that are new.
import { findWin, move, newGame } from '../../dist/square/engine/index.js';
import { LEVELS } from '../../dist/square/engine/levels.js';
import { findRoute } from '../../dist/square/engine/route.js';
import { walkStraight } from '../../test/square/reference.js';

const CANDIDATES = 99;

/** The first level forgives. The others punish the straight walk, and ask for a growing detour. */
function chooseSeed(level, index) {
  const wantedDetour = Math.min(8, 2 * Math.ceil(index / 2));
  let chosen = { miss: Infinity };
  for (let seed = 1; seed <= CANDIDATES && chosen.miss > 2; seed++) {
    const game = newGame(level, { seed });
    const straightWins = walkStraight(game, { move, findRoute }).status === 'won';
    const win = straightWins === (index === 0) && findWin(game);
    const miss = win ? Math.abs(win.length - findRoute(game).length - wantedDetour) : Infinity;
    if (miss < chosen.miss) chosen = { seed, miss };
  }
  if (!chosen.seed) throw new Error(`No seed suits level ${index + 1}.`);
  return chosen.seed;
}

console.log(`const SEEDS = [${LEVELS.map(chooseSeed).join(', ')}];`);
