import { DIRECTIONS } from '../../../src/shared/core/direction.js';
import {
  findWin,
  move,
  newGame,
  parseLevels,
  type Game,
} from '../../../src/square/engine/index.js';
import type { Verdict } from '../kit.js';
import { counted, subjectOf } from './words.js';

/** In positions times cells. */
const WORK_LIMIT = 5e6;

/** Tries every move, with none of the short cuts that make `findWin` quick. Nothing if there are too many. */
function canBeWon(start: Game): boolean | undefined {
  const [seen, waiting] = [new Set<string>(), [start]];
  for (let game; (game = waiting.pop());) {
    if (game.status === 'won') return true;
    const key = [game.player, game.random, game.doorsOpen, game.enemies, game.tiles].join(' ');
    if (game.status === 'over' || seen.has(key)) continue;
    if (seen.add(key).size * game.tiles.length > WORK_LIMIT) return undefined;
    for (const direction of DIRECTIONS) waiting.push(move(game, direction));
  }
  return false;
}

export function searchSquare(text: string): Verdict {
  const { levels } = parseLevels(text);
  const [start, subject] = [newGame(levels[0]), subjectOf(levels)];
  const win = findWin(start);
  if (win)
    return { tone: 'good', message: `${subject} can be won in ${counted(win.length, 'move')}.` };
  const isWinnable = canBeWon(start);
  if (isWinnable === undefined)
    return { tone: 'unsure', message: 'No win was found. There may still be one.' };
  return isWinnable
    ? { tone: 'good', message: `${subject} can be won.` }
    : { tone: 'bad', message: `${subject} cannot be won: every way was tried.` };
}
