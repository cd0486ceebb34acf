import { maxTile } from '../engine/board.js';
import type { Game2048EventMap, Game2048State } from '../events.js';
import type { Change } from '../game-controller.js';
import type { Session } from '../session.js';

type EventFacts = [type: keyof Game2048EventMap, facts: object];

/** The events that tell the page of a change, in order. `game-change` follows them. */
export function eventsFor(
  change: Change,
  { game, id }: Session,
  state: Game2048State,
): EventFacts[] {
  const { reason, direction, won } = change;
  if (reason === 'undo' || reason === 'reset' || reason === 'load') {
    return [[`game-${reason}`, { state }]];
  }
  if (reason !== 'move') return [];

  const events: EventFacts[] = [['game-move', { direction, points: game.report?.points, state }]];
  const { seed, score, moves, width, height, undos, assisted, fromSave } = game;
  const counts = { score, moves, maxTile: maxTile(game), width, height, undos };
  const result = { id, seed, ...counts, assisted, fromSave };
  if (won) events.push(['game-won', result]);
  if (game.over) events.push(['game-over', result]);
  return events;
}
