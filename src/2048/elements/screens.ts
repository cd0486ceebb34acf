import { directionOf, keyName } from '../../shared/input/key-name.js';
import { loadChunk } from '../../shared/loading.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { renderCard } from '../../shared/ui/card.js';
import { cardStyles } from '../../shared/ui/card.styles.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import { withLaterText } from '../text/later.js';
import { cardFor } from './cards.js';
import type { GameContext } from './context.js';
import type { ReplayScreen } from './replay-screen.js';
import { ResultCopier } from './result-copier.js';
import type { SavesScreen } from './saves-screen.js';

/** Everything that covers the game: cards, saves and replays. */
export class Screens {
  readonly #context: GameContext;
  readonly #copier: ResultCopier;
  #saves?: SavesScreen;
  #replay?: ReplayScreen;
  #latestReplay?: object;

  constructor(context: GameContext) {
    this.#context = context;
    this.#copier = new ResultCopier(context);
  }

  render(): unknown {
    const { element, controller } = this.#context;
    const { screen, game } = controller;
    if (screen !== 'saves') this.#saves = undefined;
    if (screen !== 'replay') this.#setReplay(undefined);
    if (screen === 'game' && !game.over) return undefined;

    addStyles(element, cardStyles, primaryButtonStyles);
    const text = withLaterText(this.#context.text());
    if (screen === 'saves') return this.#saves?.render(text, element.tiles);
    if (screen === 'replay') return this.#replay?.render(text);
    const name = screen === 'game' ? 'over' : screen;
    const card = cardFor(name, this.#context, text, () => void this.#showSaves());
    return renderCard(name === 'over' ? this.#copier.addTo(card, text) : card);
  }

  /** Returns whether the key is used up, or nothing to leave it to the game's letter keys. */
  onKey(event: KeyboardEvent): boolean | undefined {
    const { controller } = this.#context;
    const { screen } = controller;
    const name = keyName(event);
    const onButton = (event.composedPath()[0] as Element).localName === 'button';
    const confirms = name === 'enter' && !onButton && screen !== 'saves' && screen !== 'replay';
    if (confirms || (name === 'escape' && screen !== 'rest')) {
      controller.show(screen === 'saves' ? 'home' : 'game');
      return true;
    }
    if (screen === 'saves') return false;
    if (screen === 'replay') return !!this.#replay?.onKey(event);
    // An arrow pressed just as a card appears must not scroll the page away.
    if (directionOf(event)) return true;
    return screen === 'rest' ? false : undefined;
  }

  async watch(replay: string): Promise<void> {
    const request = (this.#latestReplay = {});
    try {
      const { ReplayScreen } = await loadChunk(import('./replay-screen.js'));
      if (request !== this.#latestReplay) return;
      this.#setReplay(new ReplayScreen(this.#context, replay));
    } catch (error) {
      this.#context.showError(error);
      throw error;
    }
    this.#context.controller.sync();
    this.#context.controller.show('replay');
    this.#context.element.requestUpdate();
  }

  #setReplay(replay: ReplayScreen | undefined): void {
    this.#replay?.close();
    this.#replay = replay;
  }

  async #showSaves(): Promise<void> {
    const { controller, loadPart } = this.#context;
    const part = await loadPart(import('./saves-screen.js')).catch(() => undefined);
    if (!part || controller.screen !== 'home') return;
    this.#saves = new part.SavesScreen(this.#context);
    controller.show('saves');
  }
}
