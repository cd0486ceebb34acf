import type { Problem } from '../../shared/arcade-element.js';
import { keyName } from '../../shared/input/key-name.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { FocusKeeper } from '../../shared/ui/focus-keeper.js';
import { renderNotice } from '../../shared/ui/notice.js';
import { noticeStyles } from '../../shared/ui/notice.styles.js';
import { pushRoute } from '../engine/push-route.js';
import { loadFile, type LoadRequest } from '../file-loader.js';
import { withLaterText } from '../text/later.js';
import { Assistant } from './assistant.js';
import { createContext, type GameContext } from './context.js';
import { Screens } from './screens.js';

/** All that the first move does not need: files, screens, dragging and hints. It loads on first use. */
export class Extras {
  readonly pushRoute = pushRoute;
  readonly screens: Screens;
  readonly assistant: Assistant;
  readonly #context: GameContext;

  constructor(...parts: Parameters<typeof createContext>) {
    this.#context = createContext(...parts);
    this.assistant = new Assistant(this.#context);
    this.screens = new Screens(this.#context, this.assistant);
    new FocusKeeper(this.#context.element);
  }

  /** Returns whether the key is used up, or nothing to leave it to the game. */
  onKey(event: KeyboardEvent): boolean | undefined {
    if (keyName(event) !== 'escape' || !this.assistant.isActive) return this.screens.onKey(event);
    this.assistant.stop();
    return true;
  }

  renderProblem({ error }: Problem): unknown {
    const context = this.#context;
    const text = withLaterText(context.text());
    addStyles(context.element, noticeStyles);
    // A new announcement takes the error away.
    const dismiss = { label: text.get('dismiss'), click: () => context.announce('') };
    return renderNotice({ message: text.get(error.code) || error.message, dismiss });
  }

  async load(request: LoadRequest): Promise<void> {
    const { controller } = this.#context;
    try {
      await loadFile(request, controller);
    } catch (error) {
      if (controller.awaitedLoad === request) {
        controller.awaitedLoad = controller.wantedLevel = undefined;
        this.#context.showError(error);
      }
      throw error;
    }
    // The player must learn which levels were left out, and why.
    if (request.byPlayer && controller.set.problems.length) await this.screens.showFiles();
  }
}
