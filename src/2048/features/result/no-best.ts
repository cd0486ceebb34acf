import type { Feature, Slot } from '../../../shared/features/feature.js';
import { textButton, type Button } from '../../../shared/ui/buttons.js';
import { renderCaption } from '../../../shared/ui/caption.js';
import type { Card } from '../../../shared/ui/card.js';
import { wasDealt } from '../../session.js';
import type { GameHost } from '../../types.js';
import type { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS>;

/** Why this game cannot raise the best, where the player can see one. */
export function noBestNote({ model, shows, text, element }: Host): Card['note'] {
  const { ranked, isBranch, game } = model().session;
  if (ranked || !shows('best') || element.readOnly) return undefined;
  const reason = isBranch ? 'noBestBranch' : wasDealt(game) ? 'noBestAutoplay' : 'noBestFile';
  return { part: 'no-best', text: text().get(reason) };
}

/** In a game of practice, the button that deals its first board again, with other tiles to come. */
export function offerPractice({ model, offer }: Host): Button | undefined {
  const { isPractice, game } = model().session;
  const command = { type: 'practise-from', game: { ...game, ...game.start } } as const;
  return isPractice && game.step ? offer({ text: 'retry', control: 'undo', command }) : undefined;
}

/** Says under the board why this game cannot raise the best, or offers to retry a game of practice. */
export class NoBest implements Feature {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  render(slot: Slot): unknown {
    const note = slot === 'remark' && this.#host.hasControls() && noBestNote(this.#host);
    const retry = slot === 'remark' && offerPractice(this.#host);
    if (retry) return textButton(retry);
    return note ? renderCaption(note.part, note.text) : undefined;
  }
}
