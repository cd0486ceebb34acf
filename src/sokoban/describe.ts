import { isQuiet } from '../shared/controller/commands.js';
import { DIRECTIONS } from '../shared/core/direction.js';
import type { Point } from '../shared/core/point.js';
import { middleOf } from '../shared/ui/shot.js';
import type { Change } from './commands.js';
import { goalColors, isSolved, type Game } from './engine/game.js';
import { FLOOR, offsetsOf, WALL, type Level } from './engine/level.js';
import { stuckIn } from './stuck-boxes.js';
import type { GameText } from './text/en.js';

export function placeOf({ width }: Level, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
}

export function pointOf({ width }: Level, cell: number): Point {
  return middleOf(Math.floor(cell / width), cell % width);
}

export function groundOf({ terrain }: Level, cell: number): 'wall' | 'floor' | 'outside' {
  return terrain[cell] === WALL ? 'wall' : terrain[cell] === FLOOR ? 'floor' : 'outside';
}

function nameOf(kind: 'box' | 'goal', color: number, text: GameText): string {
  const piece = text.get(kind);
  const key = color === 1 ? 'green' : color === 2 ? 'red' : 'color';
  return color ? text.get('colored', { piece, color: text.get(key, { count: color }) }) : piece;
}

/** What a screen reader says for a cell. */
export function describeCell(game: Game, cell: number, text: GameText): string {
  const { level } = game;
  const box = game.boxes.indexOf(cell);
  const goal = goalColors(level).get(cell);
  const things = [
    cell === game.player && text.get('player'),
    box >= 0 && nameOf('box', level.boxes[box].color, text),
    stuckIn(game)[box] && text.get('stuck'),
    goal !== undefined && nameOf('goal', goal, text),
  ];
  return things.filter(Boolean).join(', ') || text.get(groundOf(level, cell));
}

/** The one short message that follows a change. */
export function describeChange(
  change: Change,
  { game, facing, index }: { game: Game; facing: number; index: number },
  text: GameText,
): string | undefined {
  if (isQuiet(change)) return undefined;
  const { reason } = change;
  const direction = text.get(DIRECTIONS[facing]);
  const values = { ...placeOf(game.level, game.player), level: index + 1, direction };
  if (isSolved(game)) return text.get('won', values);
  // A screen reader could not keep up with a playback.
  if (reason === 'redo' && change.byPlayback) return undefined;
  if (reason === 'undo') return text.get('undone', values);
  if (!game.lurd || reason === 'load' || reason === 'reset') return text.get('started', values);
  const moved = text.get('moved', values);
  if (/[lurd]/.test(game.lurd.slice(-1))) return moved;
  const box = game.player + offsetsOf(game.level)[facing];
  return `${moved} ${text.get('pushed', { content: describeCell(game, box, text) })}`;
}
