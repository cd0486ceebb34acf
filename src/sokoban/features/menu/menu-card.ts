import type { Card } from '../../../shared/ui/card.js';
import type { Host } from '../../types.js';

export function menuCard({ model, text, offer }: Host): Omit<Card, 'name'> {
  const { collection: set, game, state } = model();
  const progress = text().get('progress', { count: state.solvedCount, total: state.levelCount });
  return {
    title: set.title || text().get('title'),
    summary: [game.level.title, game.level.author, progress].filter(Boolean).join(' · '),
    buttons: [offer({ text: 'continue', command: { type: 'show', screen: 'game' } })],
  };
}
