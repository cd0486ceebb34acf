import type { AnyChange } from '../../../shared/controller/commands.js';
import { dayNote, offerCalendar, offerToday } from '../../../shared/features/daily/card.js';
import type { DAILY_WORDS } from '../../../shared/features/daily/words.js';
import { ResultCard } from '../../../shared/features/result/result-card.js';
import { Share, type Shared } from '../../../shared/features/share/share.js';
import type { Card } from '../../../shared/ui/card.js';
import type { GameHost } from '../../types.js';
import { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS & typeof DAILY_WORDS>;

const TURNS_A_SQUARE = 5;
const MOST_SQUARES = 12;

/** The picture tells how long the way was, and nothing of where it led. */
function sharedResult({ model, text }: Host): Shared {
  const { state, attempt, day } = model();
  const { status, level, turns } = state;
  const way = '🟦'.repeat(Math.min(MOST_SQUARES, Math.ceil(turns / TURNS_A_SQUARE)));
  const ending = status === 'won' || status === 'over' ? `${text().get(status)} ` : '';
  return {
    title: day ? 'Square' : `Square · ${text().get('levelName', { level })}`,
    result: `${ending}${text().get('turns')}: ${text().number(turns)}`,
    picture: way + (status === 'won' ? '🏁' : status === 'over' ? '💥' : ''),
    isHelped: !!attempt.isHelped,
  };
}

/** The cards for getting out and for being caught. */
export class Result extends ResultCard {
  readonly words = RESULT_WORDS;
  readonly share: Share;
  readonly #host: Host;

  constructor(host: Host) {
    super(host);
    this.#host = host;
    this.share = new Share(host, () => sharedResult(host));
  }

  override changed(change: AnyChange): void {
    super.changed(change);
    this.share.changed(change);
  }

  protected card(): Card | undefined {
    const host = this.#host;
    const { offer, model } = host;
    const { status, level, levelCount, turns, best } = model().state;
    if (status !== 'won' && status !== 'over') return undefined;

    const [text, { day }] = [host.text(), model()];
    const restart = offer({ text: 'restart', control: 'restart', command: { type: 'restart' } });
    const menu = offer({ text: 'menu', control: 'menu', command: { type: 'menu' } });
    const levels = day
      ? offerCalendar(host)
      : offer({ text: 'levels', control: 'menu', screen: 'levels' });
    if (status === 'over') {
      const undo = offer({ text: 'undo', control: 'undo', command: { type: 'undo' } });
      const buttons = [undo, restart, offerToday(host), levels, menu];
      return { name: 'over', title: text.get('over'), summary: text.get('advice'), buttons };
    }
    const won = {
      name: 'won',
      title: text.get('won'),
      summary: text.get('result', { turns, best: best ?? turns }),
    } as const;
    if (day) {
      const share = host.hasControls() ? this.share.offer() : undefined;
      const buttons = [offerToday(host), share, levels, restart, menu];
      return { ...won, note: dayNote(host), corners: share && this.share.renderCopy(), buttons };
    }
    const next = offer({ text: 'next', command: { type: 'choose-level', index: level } });
    return {
      ...won,
      buttons: [...(level < levelCount ? [next, restart, levels] : [levels, restart]), menu],
    };
  }
}
