import type { Change } from './commands.js';
import type { GameRunnerState } from './events.js';
import { percentOf } from './format.js';
import type { GameText } from './text/en.js';

/** One short message for a screen reader, or none for a change that needs none. */
export function describeChange(
  { reason }: Change,
  { progress, attempts, finishable }: GameRunnerState,
  text: GameText,
): string | undefined {
  switch (reason) {
    case 'won':
    case 'over':
      return text.get(reason, percentOf(progress));
    case 'start':
    case 'reset':
      return text.get('attempt', { value: attempts });
    case 'load':
      return text.get('loaded');
    case 'pause':
      return text.get('paused');
    case 'check':
      return finishable ? undefined : text.get('unfinishable');
    default:
      return undefined;
  }
}
