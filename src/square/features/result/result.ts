import { ResultCard } from '../../../shared/features/result/result-card.js';
import type { Card } from '../../../shared/ui/card.js';
import type { GameHost } from '../../types.js';
import { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS>;

/** The cards for getting out and for being caught. */
export class Result extends ResultCard {
  readonly words = RESULT_WORDS;
  readonly #host: Host;

  constructor(host: Host) {
    super(host);
    this.#host = host;
  }

  protected card(): Card | undefined {
    const { offer, model } = this.#host;
    const { status, level, levelCount, turns, best } = model().state;
    if (status !== 'won' && status !== 'over') return undefined;

    const text = this.#host.text();
    const restart = offer({ text: 'restart', control: 'restart', command: { type: 'restart' } });
    const showLevels = { type: 'show', screen: 'levels' } as const;
    const levels = offer({ text: 'levels', control: 'menu', command: showLevels });
    if (status === 'over') {
      const undo = offer({ text: 'undo', control: 'undo', command: { type: 'undo' } });
      return {
        name: 'over',
        title: text.get('over'),
        summary: text.get('advice'),
        buttons: [undo, restart, levels],
      };
    }
    const next = offer({ text: 'next', command: { type: 'choose-level', index: level } });
    return {
      name: 'won',
      title: text.get('won'),
      summary: text.get('result', { turns, best: best ?? turns }),
      buttons: level < levelCount ? [next, restart, levels] : [levels, restart],
    };
  }
}
