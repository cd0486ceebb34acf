import type { Feature, Slot } from '../../../shared/features/feature.js';
import { renderCaption } from '../../../shared/ui/caption.js';
import type { Card } from '../../../shared/ui/card.js';
import type { Change } from '../../commands.js';
import type { GameHost } from '../../types.js';
import type { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS>;

/** Why this game cannot raise the best, where the player can see one. */
export function noBestNote({ model, shows, text, element }: Host): Card['note'] {
  const { ranked, isBranch, game } = model().session;
  if (ranked || !shows('best') || element.readOnly) return undefined;
  const reason = isBranch ? 'noBestBranch' : game.fromSave ? 'noBestFile' : 'noBestAutoplay';
  return { part: 'no-best', text: text().get(reason) };
}

/** Says so on the frame, from when such a game comes until the player's next move. The cards repeat it. */
export class NoBest implements Feature<Change> {
  readonly #host: Host;
  #hasMoved = false;

  constructor(host: Host) {
    this.#host = host;
  }

  changed(change: Change): void {
    if (change.reason === 'move') this.#hasMoved = !change.byAutoplay;
    else if (['reset', 'load', 'restore'].includes(change.reason)) this.#hasMoved = false;
  }

  render(slot: Slot): unknown {
    const note = slot === 'remark' && !this.#hasMoved && noBestNote(this.#host);
    return note ? renderCaption(note.part, note.text) : undefined;
  }
}
