import { maxTile } from '../../../src/2048/engine/board.js';
import { parseBoard } from '../../../src/2048/engine/index.js';
import { horizonFor } from '../../../src/2048/hint/grading.js';
import { rateMoves } from '../../../src/2048/hint/index.js';
import { defaultTarget } from '../../../src/2048/options.js';
import type { Verdict } from '../kit.js';

const FAIR_CHANCE = 0.5;

export function search2048(text: string): Verdict {
  const board = parseBoard(text);
  const chances = Object.values(rateMoves(board)).flatMap((rating) => rating?.chance ?? []);
  if (!chances.length) return { tone: 'bad', message: 'This game is over: no tile can move.' };
  const [chance, target] = [Math.max(...chances), defaultTarget(board)];
  const outlook = `After its best move, a steady player has a ${Math.round(chance * 100)}% chance to last ${horizonFor(board)} more.`;
  if (maxTile(board) >= target)
    return {
      tone: 'unsure',
      message: `This game is won already, as it has reached ${target}. ${outlook}`,
    };
  return {
    tone: chance < FAIR_CHANCE ? 'unsure' : 'good',
    message: `This game can go on. ${outlook}`,
  };
}
