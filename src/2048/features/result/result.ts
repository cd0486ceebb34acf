import { ignore } from '../../../shared/core/error.js';
import type { Slot } from '../../../shared/features/feature.js';
import { ResultCard } from '../../../shared/features/result/result-card.js';
import { copyText } from '../../../shared/files/clipboard.js';
import { iconButton, type Button } from '../../../shared/ui/buttons.js';
import { renderCard, type Card } from '../../../shared/ui/card.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { joinSentences, limitReached } from '../../describe-change.js';
import { maxTile } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import type { GameText } from '../../text/en.js';
import type { GameHost } from '../../types.js';
import { tileName, type TileLooks } from '../../views/tile.js';
import { offerReview } from '../review/offer-review.js';
import { ShareButton } from '../share/share-button.js';
import { noBestNote, offerPractice } from './no-best.js';
import { RESULT_WORDS } from './words.js';

type Host = GameHost<typeof RESULT_WORDS>;

interface Attributes {
  readonly seed: string | number | null;
  readonly share: string | null;
  readonly tiles: TileLooks | null;
  replay(): string;
  watch(replay: string): Promise<void>;
}

export function resultLine({ score, moves }: Game, text: GameText): string {
  return text.get('result', { score, count: moves });
}

/** That the best is new, or why it cannot be. */
function bestNote(host: Host): Card['note'] {
  const { session, state } = host.model();
  if (!session.ranked) return noBestNote(host);
  const isNew = session.hasBeatenBest && state.score >= state.best && host.shows('best');
  return isNew ? { part: 'new-best', text: host.text().get('newBest') } : undefined;
}

/** The cards for a win and for the end, whose result the player can copy or share. */
export class Result extends ResultCard {
  readonly words = RESULT_WORDS;
  readonly #host: Host;
  readonly #attributes: Attributes;
  readonly #shareButton: ShareButton;
  #lastCopy?: { game: Game; worked: boolean };

  constructor(host: Host, attributes: Attributes) {
    super(host);
    this.#host = host;
    this.#attributes = attributes;
    this.#shareButton = new ShareButton(host);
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
    const { share } = this.#attributes;
    return share ? this.#shareButton.offer(share, this.#textToShare()) : undefined;
  }

  #offerWatch(): Button | undefined {
    if (!this.#host.model().game.step || !this.#host.hasControls()) return undefined;
    const click = () => this.#attributes.watch(this.#attributes.replay()).catch(ignore);
    return this.#host.offer({ text: 'watch', click });
  }

  #overCard(): Card {
    const { offer, model, text } = this.#host;
    const { game, state, endReason } = model();
    const lastCopy = this.#lastCopy?.game === game ? this.#lastCopy : undefined;
    const share = this.#offerShare();
    const copy = !share && offer({ text: 'copy', control: 'score', click: () => this.#copy() });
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
      // Where the clipboard is out of reach, the player can select the text instead.
      summary: lastCopy?.worked === false ? this.#textToShare() : summary,
      note: bestNote(this.#host),
      corners: copy ? iconButton(lastCopy?.worked ? ICONS.done : ICONS.copy, copy) : undefined,
      buttons: [
        offerPractice(this.#host),
        this.#offerRestart(),
        share,
        offerReview(this.#host, model().session),
        state.canUndo ? undo : undefined,
        this.#offerWatch(),
        offer({ text: 'menu', control: 'menu', command: { type: 'menu' } }),
        offer({ text: 'quit', control: 'menu', command: { type: 'quit' } }),
      ],
    };
  }

  #textToShare(): string {
    const [{ game }, text] = [this.#host.model(), this.#host.text()];
    // A seed that the page chose, such as the day's date, says which game this was.
    const seed = String(this.#attributes.seed ?? '') && !game.fromSave ? [game.seed] : [];
    const highest = text.get('highest', { tile: tileName(maxTile(game), this.#attributes.tiles) });
    const size = `${game.width}×${game.height}`;
    return [text.get('title'), ...seed, size, resultLine(game, text), highest].join(' · ');
  }

  async #copy(): Promise<void> {
    const [{ game }, result] = [this.#host.model(), this.#textToShare()];
    const worked = await copyText(result);
    this.#lastCopy = { game, worked };
    this.#host.announce(worked ? this.#host.text().get('copied') : result);
  }
}
