import { copyText } from '../../shared/clipboard.js';
import { directionOf, keyName } from '../../shared/input/key-name.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import type { Button } from '../../shared/ui/buttons.js';
import { renderCard, type Card } from '../../shared/ui/card.js';
import { cardStyles } from '../../shared/ui/card.styles.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import type { GameText, TextKey } from '../text/index.js';
import { withLaterText } from '../text/later.js';
import type { Assistant } from './assistant.js';
import type { GameContext } from './context.js';
import type { FilesScreen } from './files-screen.js';
import { LevelPicker } from './level-picker.js';

/** Everything that covers the game: the menu, the win card, the level picker and the files. */
export class Screens {
  readonly #context: GameContext;
  readonly #assistant: Assistant;
  #picker?: LevelPicker;
  #files?: FilesScreen;
  #copied?: string;

  constructor(context: GameContext, assistant: Assistant) {
    this.#context = context;
    this.#assistant = assistant;
  }

  render(): unknown {
    const { element, controller } = this.#context;
    const { screen, state } = controller;
    if (screen !== 'levels') this.#picker = undefined;
    if (screen === 'game' && state.status !== 'won') return undefined;
    addStyles(element, cardStyles, primaryButtonStyles);
    const text = withLaterText(this.#context.text());
    if (screen === 'files') return this.#files?.render(text);
    if (screen === 'levels') return (this.#picker ??= new LevelPicker(this.#context)).render(text);
    const card = screen === 'home' ? this.#menu(text) : this.#winCard(text);
    return renderCard(element.readOnly ? { ...card, buttons: [] } : card);
  }

  /** Returns whether the key is used up, or nothing to leave it to the game. */
  onKey(event: KeyboardEvent): boolean | undefined {
    const { controller } = this.#context;
    const { screen } = controller;
    if (screen === 'game') return undefined;
    if (keyName(event) === 'escape') {
      controller.show(screen === 'home' ? 'game' : 'home');
      return true;
    }
    // An arrow pressed just as the menu appears must not scroll the page away.
    return screen === 'home' && !!directionOf(event);
  }

  async showFiles(): Promise<void> {
    const { controller, loadPart } = this.#context;
    const part = await loadPart(import('./files-screen.js')).catch(() => undefined);
    if (!part) return;
    this.#files = new part.FilesScreen(this.#context, this.#assistant);
    controller.show('files');
  }

  #menu(text: GameText): Card {
    const { controller } = this.#context;
    const { set, game, state } = controller;
    const progress = text.get('progress', { count: state.solvedCount, total: state.levelCount });
    return {
      name: 'home',
      title: set.title || text.get('title'),
      summary: [game.level.title, game.level.author, progress].filter(Boolean).join(' · '),
      buttons: [
        { label: text.get('continue'), part: 'continue', click: () => controller.show('game') },
        { label: text.get('levels'), part: 'levels', click: () => controller.show('levels') },
        { label: text.get('files'), part: 'saves', click: () => void this.showFiles() },
      ],
    };
  }

  #winCard(text: GameText): Card {
    const { controller } = this.#context;
    const { level, levelCount, solvedCount, moves, pushes, lurd, canUndo } = controller.state;
    const controls = this.#context.controls();
    const offer = (
      when: boolean,
      key: TextKey,
      click: () => unknown,
      part: string = key,
    ): Button[] => (when ? [{ label: text.get(key), part, click }] : []);
    const finished = levelCount > 1 && solvedCount === levelCount && level === levelCount;
    return {
      name: 'won',
      result: true,
      title: finished ? text.get('allSolved') : text.get('won', { level }),
      summary: text.get('result', { moves, pushes }),
      buttons: [
        ...offer(level < levelCount, 'next', () => controller.goTo(level, true)),
        ...offer(!!lurd && controls.includes('restart'), 'restart', () => controller.restart()),
        ...offer(canUndo && controls.includes('undo'), 'undo', () => controller.undo()),
        ...offer(
          !!lurd,
          this.#copied === lurd ? 'copied' : 'copy',
          () => this.#copy(lurd, text),
          'copy',
        ),
        ...offer(controls.includes('menu'), 'menu', () => controller.show('home')),
      ],
    };
  }

  async #copy(lurd: string, text: GameText): Promise<void> {
    // With no clipboard, the files screen shows the moves to copy by hand.
    if (!(await copyText(lurd))) return this.showFiles();
    this.#copied = lurd;
    this.#context.announce(text.get('copied'));
  }
}
