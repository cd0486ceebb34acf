import type { Button } from '../../../shared/ui/buttons.js';
import type { Session } from '../../session.js';
import type { Host } from '../../types.js';

/** The button that opens a finished game's review, unless the game has no move to look at. */
export function offerReview(host: Host, session: Session): Button | undefined {
  if (!session.game.step || !host.hasControls()) return undefined;
  return host.offer({ text: 'review', command: { type: 'review', session } });
}
