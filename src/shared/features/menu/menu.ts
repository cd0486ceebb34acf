import type { CommonCommand, Screen } from '../../controller/commands.js';
import { directionOf, keyName, keyTarget } from '../../input/key-name.js';
import { labelsOf, type Button } from '../../ui/buttons.js';
import { renderCard, type Card } from '../../ui/card.js';
import { ICONS } from '../../ui/icons.js';
import { MENU_GROUPS, type Feature, type GameHost, type Slot } from '../feature.js';

type Host = GameHost<{ screen: Screen }, CommonCommand>;

/** The menu card, and the keys that answer any card or leave any screen. */
export class Menu implements Feature {
  readonly keyPriority = 'menu';
  readonly #host: Host;
  readonly #card: () => Omit<Card, 'name'>;

  /** The features' entries follow the card's own buttons. */
  constructor(host: Host, card: () => Omit<Card, 'name'>) {
    this.#host = host;
    this.#card = card;
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    const { screen } = this.#host.model();
    const key = keyName(event);
    if (key === 'enter' && this.#pressMainButton(event)) return true;
    if (screen === 'game') return undefined;
    const isCard = screen === 'home' || screen === 'won';
    if (key === 'escape') {
      if (event.repeat) return true;
      if (isCard) this.#host.dispatch({ type: 'show', screen: 'game' });
      else this.#host.goBack();
      return true;
    }
    // The screens beyond these cards have fields, which need their arrows and letters.
    if (!isCard) return false;
    // An arrow pressed just as a card appears must not scroll the page away.
    return directionOf(event) ? true : undefined;
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || this.#host.model().screen !== 'home') return undefined;
    const entries = MENU_GROUPS.flatMap((group) =>
      group === 'games' ? this.#myGames() : this.#host.menuItems(group),
    );
    return renderCard({ ...this.#card(), name: 'home', entries });
  }

  /** One entry for the screens that are each other's tabs. It opens the first. */
  #myGames(): Button[] {
    const tabs = this.#host.menuItems('games');
    if (tabs.length < 2) return tabs;
    const [first, label] = [tabs[0], this.#host.text().get('myGames')];
    const part = `my-games ${first.part}`;
    return [{ ...first, label, part, icon: ICONS.history, detail: labelsOf(tabs) }];
  }

  /** With `keyboard="page"` a card appears without the focus, and Enter must still answer it. */
  #pressMainButton(event: KeyboardEvent): boolean {
    // The key may come within the same frame as the move that brought the card.
    this.#host.drawNow();
    const { renderRoot } = this.#host.element;
    const button = renderRoot.querySelector<HTMLElement>('.card [part~=primary]');
    if (!button || keyTarget(event)?.matches('button, input, select')) return false;
    if (!event.repeat) button.click();
    return true;
  }
}
