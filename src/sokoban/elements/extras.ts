import { Context } from '../../shared/context.js';
import { levelError } from '../../shared/levels/problems.js';
import { keyName } from '../../shared/input/key-name.js';
import { LevelExtras } from '../../shared/levels/level-extras.js';
import type { LevelList } from '../../shared/levels/level-picker.js';
import { ignore, type LoadRequest } from '../../shared/loading.js';
import type { Card } from '../../shared/ui/card.js';
import { stuckBoxes } from '../engine/deadlocks.js';
import type { Game } from '../engine/game.js';
import { pushRoute } from '../engine/push-route.js';
import { readLevels } from '../read-levels.js';
import laterEnglish from '../text/en-later.js';
import { Assistant } from './assistant.js';
import { Cards } from './cards.js';
import type { GameContext } from './context.js';
import { describeChange } from './describe.js';
import type { GameSokoban } from './game-sokoban.js';
import { levelList } from './level-list.js';
import type { SavesScreen } from './saves-screen.js';

/** Files, screens, dragging, stuck boxes and hints. */
export class Extras extends LevelExtras<GameContext> {
  readonly pushRoute = pushRoute;
  readonly assistant: Assistant = new Assistant(this.context);
  readonly #cards = new Cards(this.context, () => void this.#showSaves());
  #saves?: SavesScreen;
  #checked?: { game: Game; stuck: boolean[] };

  constructor(element: GameSokoban) {
    super(new Context(element, laterEnglish));
  }

  override renderScreen(): unknown {
    return this.context.controller.screen === 'saves'
      ? this.#saves?.render()
      : super.renderScreen();
  }

  override onKey(event: KeyboardEvent): boolean | undefined {
    if (keyName(event) !== 'escape' || !this.assistant.isActive) return super.onKey(event);
    this.assistant.stop();
    return true;
  }

  /** By box. The message, the picture and every redraw ask about the same position. */
  get stuck(): boolean[] {
    const { game } = this.context.controller;
    if (this.#checked?.game !== game) this.#checked = { game, stuck: stuckBoxes(game) };
    return this.#checked.stuck;
  }

  /** Says again what happened before the check had loaded, if it finds a box stuck. */
  announceStuckBox(reason: string): void {
    const { controller, text } = this.context;
    const { stuck } = this;
    const message = stuck.includes(true) && describeChange(reason, controller, stuck, text);
    if (message) this.context.announce(message);
  }

  protected card(name: string): Card {
    return name === 'home' ? this.#cards.menu() : this.#cards.win();
  }

  protected levelList(): LevelList {
    return levelList(this.context.controller);
  }

  protected async read(request: LoadRequest): Promise<() => void> {
    const [set, saved] = await readLevels(request);
    return () => {
      this.context.controller.open(set, request.byPlayer, saved);
      if (set.problems.length) this.context.warn(levelError(set.problems[0]));
    };
  }

  async #showSaves(): Promise<void> {
    const { controller, loadPart } = this.context;
    const part = await loadPart(import('./saves-screen.js')).catch(ignore);
    if (!part) return;
    this.#saves = new part.SavesScreen(this.context, this.assistant);
    controller.show('saves');
  }
}
