import type { AnyChange } from '../../../shared/controller/commands.js';
import { dayNote, offerCalendar, offerToday } from '../../../shared/features/daily/card.js';
import type { DAILY_WORDS } from '../../../shared/features/daily/words.js';
import type { Slot } from '../../../shared/features/feature.js';
import { ResultCard } from '../../../shared/features/result/result-card.js';
import { linkToShare } from '../../../shared/features/share/fragment.js';
import { Share } from '../../../shared/features/share/share.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { renderCard, type Card } from '../../../shared/ui/card.js';
import { joinSentences, limitReached } from '../../describe-change.js';
import { maxTile } from '../../engine/board.js';
import type { GameHost } from '../../types.js';
import { tileName, type TileLooks } from '../../views/tile.js';
import { offerWatch } from '../replay/offer-watch.js';
import { offerReview } from '../review/offer-review.js';
import { noBestNote, offerPractice } from './no-best.js';
import { resultLine, sharedResult } from './shared-result.js';
import { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS & typeof DAILY_WORDS>;

interface Attributes {
  readonly share: string | null;
  readonly tiles: TileLooks | null;
  replay(): string;
  watch(replay: string): Promise<void>;
}

/** The card's line that the best is new, or why it cannot be. */
function bestNote(host: Host): Card['note'] {
  const { session, state } = host.model();
  if (!session.ranked) return noBestNote(host);
  const isNew = session.hasBeatenBest && state.score >= state.best && host.shows('best');
  return isNew ? { part: 'new-best', text: host.text().get('newBest') } : undefined;
}

/** The cards for a win and for the end, whose result the player can copy or share. */
export class Result extends ResultCard {
  readonly words = RESULT_WORDS;
  readonly share: Share;
  readonly #host: Host;
  readonly #attributes: Attributes;

  constructor(host: Host, attributes: Attributes) {
    super(host);
    this.#host = host;
    this.#attributes = attributes;
    this.share = new Share(host, () => sharedResult(host, attributes.tiles));
  }

  override changed(change: AnyChange): void {
    super.changed(change);
    this.share.changed(change);
  }

  /** The win card is a screen that play goes on from, so it has its own way out. */
  override render(slot: Slot): unknown {
    const showsWin = slot === 'overlay' && this.#host.model().screen === 'won';
    return showsWin ? renderCard(this.#wonCard()) : super.render(slot);
  }

  protected card(): Card | undefined {
    return this.#host.model().endReason ? this.#overCard() : undefined;
  }

  get #wonTitle(): string {
    const tile = tileName(this.#host.model().state.target, this.#attributes.tiles);
    return this.#host.text().get('won', { tile });
  }

  #wonCard(): Card {
    const { offer, model, text } = this.#host;
    return {
      name: 'won',
      title: this.#wonTitle,
      summary: resultLine(model().game, text()),
      note: bestNote(this.#host),
      buttons: [
        offer({ text: 'keepGoing', part: 'continue', command: { type: 'show', screen: 'game' } }),
        this.#offerRestart(),
        this.#offerShare(),
      ],
    };
  }

  #offerRestart(): Button | undefined {
    const text = this.#host.model().options.source ? 'retry' : 'restart';
    return this.#host.offer({
      text,
      part: 'restart',
      control: 'restart',
      command: { type: 'restart' },
    });
  }

  #offerShare(): Button | undefined {
    const { share: name } = this.#attributes;
    if (name)
      return this.share.offer(() => linkToShare({ name, value: this.#attributes.replay() }));
    return this.#host.model().day && this.#host.hasControls() ? this.share.offer() : undefined;
  }

  #overCard(): Card {
    const { offer, model, text } = this.#host;
    const { game, state, endReason, day, session } = model();
    const [share, restart, review] = [
      this.#offerShare(),
      this.#offerRestart(),
      offerReview(this.#host, session),
    ];
    const undoText = model().previous ? 'bringBack' : 'undo';
    const undo = offer({
      text: undoText,
      part: 'undo',
      control: 'undo',
      command: { type: 'undo' },
    });
    // A puzzle that is solved within its moves is no defeat.
    const isSolved = state.won && endReason === 'moves' && maxTile(game.start) < state.target;
    const summary = joinSentences(
      !isSolved && limitReached(endReason, text()),
      !isSolved && state.won && this.#wonTitle,
      resultLine(game, text()),
    );
    return {
      name: 'over',
      title: isSolved ? this.#wonTitle : text().get('over'),
      summary,
      note: dayNote(this.#host) ?? bestNote(this.#host),
      corners: this.#host.shows('score') ? this.share.renderCopy() : undefined,
      // A day has one result, so passing it on comes before another try.
      buttons: [
        ...(day
          ? [offerToday(this.#host), share, review, restart]
          : [offerPractice(this.#host), restart, share, review]),
        state.canUndo ? undo : undefined,
        offerCalendar(this.#host) ?? offerWatch(this.#host, this.#attributes),
        offer({ text: 'menu', control: 'menu', command: { type: 'menu' } }),
        offer({ text: 'quit', control: 'menu', command: { type: 'quit' } }),
      ],
    };
  }
}
