import type { Direction } from '../../shared/core/direction.js';
import { isArcadeError, type ArcadeError } from '../../shared/core/error.js';
import { resolveSeed } from '../../shared/core/random.js';
import { parseBoard } from '../engine/board-text.js';
import { DEFAULT_SIZE, type Board } from '../engine/board.js';
import { DEFAULT_FOUR_CHANCE } from '../engine/game.js';
import { readReplay, type Replay } from '../engine/verify-replay.js';
import { sessionFromBoard } from '../session.js';
import { readAnswer, readLine } from './line.js';

/** What the author has written. */
export interface Markup {
  position: string;
  line: string;
  seed: string | number | null;
  answer: string;
  /** Only a quiz needs it, for the position that it asks about. */
  step: number;
}

/** What there is to show. After an error, it has as much as was right. */
export interface Diagram {
  line: Replay;
  /** Empty unless it is a quiz. */
  answers: Direction[];
  error?: ArcadeError;
}

const EMPTY_BOARD: Board = {
  width: DEFAULT_SIZE,
  height: DEFAULT_SIZE,
  cells: Array<number>(DEFAULT_SIZE ** 2).fill(0),
};

/** A replay starts with its version. */
const isReplay = (line: string) => /^\s*\d+-/.test(line);

export function readDiagram({ position, line, seed, answer, step }: Markup): Diagram {
  // As `<game-2048>` starts, so that the same position and seed give both the same new tiles.
  const startAt = (board = EMPTY_BOARD) =>
    sessionFromBoard(board, DEFAULT_FOUR_CHANCE, resolveSeed(seed)).game;
  const diagram: Diagram = { line: readLine(startAt(), ''), answers: [] };
  try {
    if (isReplay(line)) {
      diagram.line = readReplay(line);
    } else if (position.trim()) {
      const start = startAt(parseBoard(position));
      diagram.line = readLine(start, '');
      diagram.line = readLine(start, line);
    } else {
      // The page may give the position later.
      return diagram;
    }
    const asked = diagram.line.gameAfter(Math.min(step, diagram.line.length));
    diagram.answers = readAnswer(asked, answer);
  } catch (error) {
    if (!isArcadeError(error)) throw error;
    diagram.error = error;
  }
  return diagram;
}
