import { ignore } from '../../../shared/core/error.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { encodeReplay } from '../../engine/encode-replay.js';
import type { Host } from '../../types.js';

/** The button that plays back the game in play, unless it has no move to look at. */
export function offerWatch(
  host: Host,
  viewer: { watch(replay: string): Promise<void> },
): Button | undefined {
  const { game } = host.model();
  if (!game.step || !host.hasControls()) return undefined;
  return host.offer({ text: 'watch', click: () => viewer.watch(encodeReplay(game)).catch(ignore) });
}
