import type { AnyChange, CommonCommand, Screen } from '../../controller/commands.js';
import { keyName, keyTarget } from '../../input/key-name.js';
import { iconButton, textButton, type Button } from '../../ui/buttons.js';
import { renderCard, type Card } from '../../ui/card.js';
import { ICONS } from '../../ui/icons.js';
import type { Feature, GameHost, Slot } from '../feature.js';
import type { RESULT_CARD_WORDS } from './words.js';

type Host = GameHost<
  { screen: Screen },
  CommonCommand | { type: 'hide-result' },
  keyof typeof RESULT_CARD_WORDS
>;

/** The button that leads to the last board, from the card or from the menu. */
export function offerBoard(host: Host, part: string): Button | undefined {
  return host.offer({ text: 'hideResult', part, command: { type: 'hide-result' } });
}

/** The card of a game that has ended. It can be put away to see the last board, and brought back. */
export abstract class ResultCard implements Feature {
  readonly #host: Host;
  #isAway = false;

  constructor(host: Host) {
    this.#host = host;
  }

  changed({ reason }: AnyChange): void {
    if (reason !== 'screen' && reason !== 'settings') this.#isAway = false;
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    const key = keyName(event);
    const isEnter = key === 'enter' && !keyTarget(event)?.matches('button');
    if (!(this.#isAway ? isEnter : key === 'escape') || !this.#currentCard) return undefined;
    this.#setAway(!this.#isAway);
    return true;
  }

  hide(): void {
    this.#setAway(true);
  }

  render(slot: Slot): unknown {
    const show = this.#isAway && this.#offerCard();
    const card = slot === (show ? 'remark' : 'overlay') && this.#currentCard;
    if (!card) return undefined;
    if (show) return textButton(show);
    const hide = offerBoard(this.#host, 'hide-result');
    return renderCard({ ...card, corners: [card.corners, hide && iconButton(ICONS.close, hide)] });
  }

  /** Nothing while the game goes on. */
  protected abstract card(): Card | undefined;

  get #currentCard(): Card | undefined {
    const { element, model } = this.#host;
    return model().screen === 'game' && !element.noCards ? this.card() : undefined;
  }

  #offerCard(): Button | undefined {
    const click = () => this.#setAway(false);
    return this.#host.offer({ text: 'showResult', part: 'primary show-result', click });
  }

  #setAway(isAway: boolean): void {
    this.#isAway = isAway;
    this.#host.dispatch({ type: 'show', screen: 'game' });
    this.#host.element.requestUpdate();
  }
}
