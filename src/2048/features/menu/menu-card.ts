import { offerBoard } from '../../../shared/features/result/result-card.js';
import type { Card } from '../../../shared/ui/card.js';
import type { GameHost, Host } from '../../types.js';
import { noBestNote } from '../result/no-best.js';
import { resultLine } from '../result/shared-result.js';
import type { RESULT_WORDS } from '../result/words.js';

/** The game's name and, once it is under way, its score. */
export function gameHeading(host: Host): Pick<Card, 'title' | 'summary'> {
  const [{ game }, text] = [host.model(), host.text()];
  return { title: text.get('title'), summary: game.moves ? resultLine(game, text) : '' };
}

export function menuCard(host: GameHost<typeof RESULT_WORDS>): Omit<Card, 'name'> {
  const { moves, over } = host.model().state;
  const command = { type: 'show', screen: 'game' } as const;
  const goOn = host.offer({ text: moves ? 'continue' : 'play', part: 'continue', command });
  const restart = host.offer({ text: 'restart', control: 'restart', command: { type: 'restart' } });
  const buttons = over ? [restart, offerBoard(host, 'continue')] : [goOn, restart];
  return { ...gameHeading(host), note: noBestNote(host), buttons };
}
