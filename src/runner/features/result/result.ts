import { ResultCard } from '../../../shared/features/result/result-card.js';
import { directionOf, keyName } from '../../../shared/input/key-name.js';
import type { Card } from '../../../shared/ui/card.js';
import { builtInCourse } from '../../course.js';
import { percentOf, timeOf } from '../../format.js';
import { MAP_NAMES } from '../../maps/index.js';
import type { GameHost } from '../../types.js';
import { resultStyles } from './result.styles.js';
import { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS>;

/** The cards for a crash and for the finish. */
export class Result extends ResultCard {
  readonly words = RESULT_WORDS;
  readonly styles = resultStyles;
  readonly #host: Host;

  constructor(host: Host) {
    super(host);
    this.#host = host;
  }

  /** A last jump pressed just as the finish card appears must neither close it nor scroll the page. */
  override onKey(event: KeyboardEvent): boolean | undefined {
    const { screen, status } = this.#host.model();
    if (screen !== 'game' || status !== 'won') return super.onKey(event);
    this.#host.drawNow();
    const isLateJump = keyName(event) === ' ' && this.#host.refusesPress();
    return isLateJump || directionOf(event) ? true : super.onKey(event);
  }

  protected card(): Card | undefined {
    const { offer, model } = this.#host;
    const { status } = model();
    if (status !== 'won' && status !== 'over') return undefined;

    const [text, { map, progress, attempts, steps, assisted }] = [this.#host.text(), model().state];
    const attempt = text.get('attempt', { value: attempts });
    const restart = offer({ text: 'restart', control: 'restart', command: { type: 'restart' } });
    const menu = offer({ text: 'menu', control: 'menu', command: { type: 'menu' } });
    if (status === 'over') {
      const retry = offer({ text: 'retry', taps: 'instant', command: { type: 'start' } });
      return {
        name: 'over',
        title: text.get('over', percentOf(progress)),
        summary: attempt,
        // Outside practice mode, a retry is a restart.
        buttons: [retry, model().mode.practice ? restart : undefined, menu],
      };
    }
    const name = map ? MAP_NAMES.at(MAP_NAMES.indexOf(map) + 1) : undefined;
    const next =
      name && offer({ text: 'next', command: { type: 'choose-map', course: builtInCourse(name) } });
    const facts = [timeOf(steps, text), attempt, ...(assisted ? [text.get('practice')] : [])];
    return {
      name: 'won',
      title: text.get('won'),
      summary: facts.join(' · '),
      buttons: [next, restart, menu],
    };
  }
}
