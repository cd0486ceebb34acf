import { ResultCard } from '../../../shared/features/result/result-card.js';
import { copyText } from '../../../shared/files/clipboard.js';
import type { Card } from '../../../shared/ui/card.js';
import { isHelped } from '../../engine/history.js';
import type { GameHost } from '../../types.js';
import { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS>;

/** The card for a solved level, whose moves the player can copy. */
export class Result extends ResultCard {
  readonly words = RESULT_WORDS;
  readonly #host: Host;
  #copiedMoves?: string;

  constructor(host: Host) {
    super(host);
    this.#host = host;
  }

  protected card(): Card | undefined {
    const { offer, model, text } = this.#host;
    const { status, level, levelCount, solvedCount, moves, pushes, lurd, canUndo } = model().state;
    if (status !== 'won') return undefined;

    const isLast = level === levelCount;
    const allSolved = isLast && levelCount > 1 && solvedCount === levelCount;
    const next = offer({ text: 'next', command: { type: 'choose-level', index: level } });
    const restart = offer({ text: 'restart', control: 'restart', command: { type: 'restart' } });
    const undo = offer({ text: 'undo', control: 'undo', command: { type: 'undo' } });
    const copyKey = this.#copiedMoves === lurd ? 'copied' : 'copy';
    const copy = offer({ text: copyKey, part: 'copy', click: () => this.#copy(lurd) });
    const helped = { part: 'helped', text: text().get('helpedNote') };
    return {
      name: 'won',
      title: allSolved ? text().get('allSolved') : text().get('won', { level }),
      summary: text().get('result', { moves, pushes }),
      note: isHelped(model().history) ? helped : undefined,
      buttons: [
        isLast ? undefined : next,
        lurd ? restart : undefined,
        canUndo ? undo : undefined,
        lurd ? copy : undefined,
        offer({ text: 'menu', control: 'menu', command: { type: 'menu' } }),
      ],
    };
  }

  async #copy(lurd: string): Promise<void> {
    if (await copyText(lurd)) {
      this.#copiedMoves = lurd;
      this.#host.announce(this.#host.text().get('copied'));
    } else {
      // With no clipboard, the files screen shows the moves to copy by hand.
      this.#host.dispatch({ type: 'show', screen: 'saves' });
    }
  }
}
