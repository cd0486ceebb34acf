import { isQuiet } from '../shared/controller/commands.js';
import { DIRECTIONS } from '../shared/core/direction.js';
import type { Change } from './commands.js';
import { placeOf, stepsOf } from './engine/board.js';
import type { Game } from './engine/game.js';
import type { GameText } from './text/en.js';

/** The steps that would end on an enemy, or on the cell that one is heading for. */
function riskySteps({ enemies, plans, player, stride, finish }: Game, noPreview: boolean) {
  const steps = stepsOf(stride);
  return DIRECTIONS.filter((_, index) => {
    const next = player + steps[index];
    const threatens = (cell: number, enemy: number) =>
      cell === next || (!noPreview && cell + steps[plans[enemy]] === next);
    return next !== finish && enemies.some(threatens);
  });
}

/** One short message for a screen reader, or none for a change that needs none. */
export function describeChange(
  change: Change,
  game: Game,
  level: number,
  text: GameText,
  noPreview: boolean,
): string | undefined {
  if (isQuiet(change)) return undefined;
  const { reason } = change;
  if (game.status !== 'playing') return text.get(game.status);
  const [row, column] = placeOf(game.stride, game.player);
  const directions = riskySteps(game, noPreview).map((direction) => text.get(direction));
  return [
    reason !== 'move' && text.get(reason === 'undo' ? 'undone' : 'started', { level }),
    text.get('position', { row: row + 1, column: column + 1 }),
    reason === 'move' && change.openedDoors && text.get('opened'),
    directions.length && text.get('danger', { directions: directions.join(', ') }),
  ]
    .filter(Boolean)
    .join(' ');
}
