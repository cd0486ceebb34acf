import { DIRECTIONS } from '../../shared/core/direction.js';
import { placeOf, stepsOf } from '../engine/board.js';
import type { Game } from '../engine/game.js';
import type { GameText } from '../text/index.js';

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
  reason: string,
  game: Game,
  doorsWereOpen: boolean,
  level: number,
  text: GameText,
  noPreview: boolean,
): string {
  if (reason === 'restore' || reason === 'screen' || reason === 'settings') return '';
  if (game.status !== 'playing') return text.get(game.status);
  const [row, column] = placeOf(game.stride, game.player);
  const directions = riskySteps(game, noPreview).map((direction) => text.get(direction));
  return [
    reason !== 'move' && text.get(reason === 'undo' ? 'undone' : 'started', { level }),
    text.get('position', { row: row + 1, column: column + 1 }),
    reason === 'move' && game.doorsOpen && !doorsWereOpen && text.get('opened'),
    directions.length && text.get('danger', { directions: directions.join(', ') }),
  ]
    .filter(Boolean)
    .join(' ');
}
