import type { Button } from '../../../shared/ui/buttons.js';
import type { Game } from '../../engine/game.js';
import { limitsName, sizeName } from '../../limits.js';
import { freshSession } from '../../session.js';
import type { Host } from '../../types.js';

/** Whether the page's rules let a new game start where this one stands. */
function isAllowed({ model, source }: Host, game: Game): boolean {
  const { options, game: inPlay } = model();
  if (!options.undoLimit || limitsName(options)) return false;
  if (game.seed === inPlay.seed && sizeName(game) === sizeName(inPlay)) return true;
  const session = { ...freshSession(game), undoLimit: options.undoLimit };
  return source().allows({ game: session, hasSetup: () => false });
}

/** The buttons that start a game here, with the same or new tiles. They amount to endless undo, so they need that control. */
export function offersToPlayFrom(host: Host, game: Game): Button[] {
  if (!isAllowed(host, game)) return [];
  const offers = [
    { text: 'playFromHere', part: 'play-from-here', command: { type: 'play-from', game } },
    { text: 'withNewTiles', part: 'new-tiles', command: { type: 'practise-from', game } },
  ] as const;
  return offers.flatMap((offer) => {
    const button = host.offer({ ...offer, control: 'undo' });
    return button ? { ...button, disabled: game.over } : [];
  });
}
