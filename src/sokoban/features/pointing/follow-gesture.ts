import { canSteer } from '../../../shared/features/steering/steering.js';
import type { Gesture } from '../../commands.js';
import type { Game } from '../../engine/game.js';
import { pushRoute } from '../../engine/push-route.js';
import { walkRoute } from '../../engine/walk-route.js';
import type { Host } from '../../types.js';

function routeFor({ box, cell }: Gesture, game: Game): string | undefined {
  if (cell === undefined) return undefined;
  return box === undefined ? walkRoute(game, cell) : pushRoute(game, { from: box, to: cell });
}

/** Walks to a tapped cell, pushes a dragged box, or steps the way of a swipe. */
export function followGesture(gesture: Gesture, host: Host): void {
  if (!canSteer(host)) return;
  const moves = routeFor(gesture, host.model().game);
  if (moves !== undefined) host.dispatch({ type: 'walk', moves });
  else if (gesture.direction) host.dispatch({ type: 'steer', direction: gesture.direction });
  else host.announce(host.text().get('noRoute'));
}
