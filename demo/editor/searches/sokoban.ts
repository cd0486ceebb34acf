import { stuckBoxes } from '../../../src/sokoban/engine/deadlocks.js';
import { startGame } from '../../../src/sokoban/engine/game.js';
import * as sokoban from '../../../src/sokoban/engine/index.js';
import { solve } from '../../../src/sokoban/solver/index.js';
import type { Verdict } from '../kit.js';
import { counted, subjectOf } from './words.js';

const SOKOBAN_SECONDS = 10;

export function searchSokoban(text: string): Verdict {
  const { levels } = sokoban.parseLevels(text);
  const [[level], subject] = [levels, subjectOf(levels)];
  const result = solve(level, { timeLimitMs: SOKOBAN_SECONDS * 1000 });
  if (result.status === 'gave-up') {
    const message = `No win was found in ${SOKOBAN_SECONDS} seconds. There may still be one.`;
    return { tone: 'unsure', message };
  }
  if (result.status === 'unsolvable') {
    const why = stuckBoxes(startGame(level)).includes(true)
      ? ': a box is stuck from the start'
      : '';
    return { tone: 'bad', message: `${subject} cannot be won${why}.` };
  }
  const { moves, pushes } = sokoban.play(level, result.lurd);
  if (!moves) return { tone: 'unsure', message: `${subject} is solved before the first move.` };
  const cost = `${counted(moves, 'move')}, with ${counted(pushes, 'push', 'pushes')}`;
  return { tone: 'good', message: `${subject} can be won in ${cost}.` };
}
