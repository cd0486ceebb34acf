import { pageHasLevels } from '../../../shared/features/levels/collections.js';
import { offerBoard } from '../../../shared/features/result/result-card.js';
import type { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';
import type { Card } from '../../../shared/ui/card.js';
import type { GameHost } from '../../types.js';
import { dailyTitle } from '../daily/daily-title.js';

export function menuCard(host: GameHost<typeof RESULT_CARD_WORDS>): Omit<Card, 'name'> {
  const { model, text, offer } = host;
  const { title, level, status } = model().state;
  const goOn = offer({ text: 'continue', command: { type: 'show', screen: 'game' } });
  const restart = offer({ text: 'restart', control: 'restart', command: { type: 'restart' } });
  const daily = dailyTitle(host);
  const openDaily = offer({ text: 'daily', command: { type: 'open', daily: true } });
  return {
    title: daily || title || text().get('levelName', { level }),
    summary: daily && text().get('dailyAbout'),
    buttons: [
      ...(status === 'over' ? [restart, offerBoard(host, 'continue')] : [goOn, restart]),
      pageHasLevels(host) ? undefined : openDaily,
    ],
  };
}
