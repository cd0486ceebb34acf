import { dayTitle } from '../../../shared/features/daily/card.js';
import type { DAILY_WORDS } from '../../../shared/features/daily/words.js';
import { offerBoard } from '../../../shared/features/result/result-card.js';
import type { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';
import type { Card } from '../../../shared/ui/card.js';
import type { GameHost } from '../../types.js';

export function menuCard(
  host: GameHost<typeof RESULT_CARD_WORDS & typeof DAILY_WORDS>,
): Omit<Card, 'name'> {
  const { model, text, offer } = host;
  const { title, level, status } = model().state;
  const goOn = offer({ text: 'continue', command: { type: 'show', screen: 'game' } });
  const restart = offer({ text: 'restart', control: 'restart', command: { type: 'restart' } });
  const daily = dayTitle(host);
  return {
    title: daily || title || text().get('levelName', { level }),
    summary: daily && text().get('dailyAbout'),
    buttons: status === 'over' ? [restart, offerBoard(host, 'continue')] : [goOn, restart],
  };
}
