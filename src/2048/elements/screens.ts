import { directionOf, keyName } from '../../shared/input/key-name.js';
import { ignore, loadChunk } from '../../shared/loading.js';
import { renderCard } from '../../shared/ui/card.js';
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

    if (screen === 'saves') return this.#saves?.render();
    if (screen === 'replay') return this.#replay?.render();
    const name = screen === 'game' ? 'over' : screen;
    const card = cardFor(name, this.#context, () => void this.#showSaves());
    return renderCard(element, name === 'over' ? this.#copier.addTo(card) : card);
  }

  /** Returns whether the key is used up, or nothing to leave it to what all games do. */
  onKey(event: KeyboardEvent): boolean | undefined {
    const { controller } = this.#context;
    const { screen } = controller;
    if (screen === 'rest' && keyName(event) !== 'enter') return !!directionOf(event);
    if (screen !== 'replay') return undefined;
    if (keyName(event) !== 'escape') return !!this.#replay?.onKey(event);
    controller.show('game');
    return true;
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
    const part = await loadPart(import('./saves-screen.js')).catch(ignore);
    if (!part || controller.screen !== 'home') return;
    this.#saves = new part.SavesScreen(this.#context);
    controller.show('saves');
  }
}
