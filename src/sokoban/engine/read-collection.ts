import { Budget, plainText } from '../../shared/core/level-text.js';
import { buildBoard, type Fault } from './build-level.js';
import { hasLetterWalls, withPlainWalls } from './letter-walls.js';
import type { Collection, Level, LevelProblem } from './level.js';
import { LIMITS, STORED_LIMITS } from './limits.js';
import { readText } from './read-text.js';
import { isXml, readXml } from './read-xml.js';

/** The words that follow "The level at line 7". */
function describe({ reason, facts: [first, goals, color] = [] }: Fault): string {
  switch (reason) {
    case 'unknown-character':
      return `has the unknown symbol "${first}"`;
    case 'no-player':
      return 'has no player';
    case 'second-player':
      return `has ${first} players`;
    case 'no-boxes':
      return 'has no boxes';
    case 'not-enclosed':
      return 'is open to the outside';
    case 'unequal': {
      const counts = `${first} box${first === 1 ? '' : 'es'} and ${goals} goal${goals === 1 ? '' : 's'}`;
      return color ? `has ${counts} of colour ${color}` : `has ${counts}`;
    }
  }
}

function readLevelsIn(source: string, isStored: boolean): Collection {
  const budget = new Budget(isStored ? STORED_LIMITS : LIMITS);
  budget.spend('characters', source.length);
  const text = plainText(source);
  const allows = { doorways: true, noBoxes: isStored };
  const [levels, problems]: [Level[], LevelProblem[]] = [[], []];
  const header = (isXml(text) ? readXml : readText)(text, budget, (draft) => {
    const board = buildBoard(draft, budget, allows);
    if ('reason' in board) {
      budget.spend('problems');
      const line = board.row === undefined ? draft.line : draft.rowLines[board.row];
      const message = `The level at line ${line} ${describe(board)}.`;
      problems.push({ line, reason: board.reason, message });
    } else {
      budget.spend('levels');
      levels.push(Object.assign(draft.notes, board));
    }
  });
  return { ...header, levels, problems };
}

/**
 * The levels in a text, and the problems of those that are left out. Text that `isStored` was
 * accepted once, perhaps by an earlier release, and progress is kept under all of its levels.
 */
export function readCollection(source: string, isStored = false): Collection {
  const collection = readLevelsIn(source, isStored);
  // `W` is a wall only where `#` gives no level: progress is stored under a file's list of levels.
  if (collection.levels.length || !hasLetterWalls(source) || isXml(source)) return collection;
  return readLevelsIn(withPlainWalls(plainText(source)), isStored);
}
