import { nextRandom, randomValue, seedRandom } from '../../shared/core/random.js';
import type { Level } from './board.js';
import { checkLevel } from './check-level.js';
import { searchForWin } from './find-win.js';
import { newGame } from './game.js';

const SIDE = 13;
const HOLES = 9;
const ENEMIES = 16;
/** No enemy starts within this many steps of the player. */
const BREATHING_ROOM = 3;
/** A board that takes a longer search than this would stall the page, and be unfair to play. */
const SEARCH_TURNS = 400;

/** Two pitted halls with doors between them. The button is in the corner far from the player. */
function drawRows(below: (limit: number) => number): string[] {
  const grid = Array.from({ length: SIDE }, () => Array<string>(SIDE).fill('.'));
  for (let hole = 0; hole < HOLES; hole++) {
    const [row, column] = [below(SIDE - 1), below(SIDE - 1)];
    grid[row][column] = grid[row + below(2)][column + below(2)] = ' ';
  }
  const [wall, gate] = [6 + below(3), 1 + below(SIDE - 4)];
  grid.forEach((cells, row) => (cells[wall] = row >= gate && row < gate + 3 ? 'D' : ' '));
  const start = below(2) * (SIDE - 1);
  grid[start][0] = '@';
  grid[SIDE - 1 - start][below(wall - 1)] = 'B';
  grid[below(SIDE)][SIDE - 1] = 'F';
  for (let placed = 0; placed < ENEMIES;) {
    const [row, column] = [below(SIDE), below(SIDE)];
    if (grid[row][column] !== '.' || Math.abs(row - start) + column <= BREATHING_ROOM) continue;
    grid[row][column] = 'e';
    placed++;
  }
  return grid.map((cells) => cells.join(''));
}

function isSoonWon(level: Level): boolean {
  const search = searchForWin(newGame(level));
  for (let turn = 0; turn < SEARCH_TURNS; turn++) {
    const { done, value } = search.next();
    if (done) return !!value;
  }
  return false;
}

/** The board for a date: the first one drawn that the search wins with the date as its seed. */
export function dailyLevel(date: string): Level {
  let random = seedRandom(`board ${date}`);
  const below = (limit: number) => randomValue((random = nextRandom(random))) % limit;
  for (;;) {
    const level = checkLevel(drawRows(below), date, 1);
    if ('reason' in level) continue;
    const seeded = { ...level, seed: date };
    if (isSoonWon(seeded)) return seeded;
  }
}
