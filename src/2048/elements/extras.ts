import type { Problem } from '../../shared/arcade-element.js';
import { isArcadeError } from '../../shared/loading.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { FocusKeeper } from '../../shared/ui/focus-keeper.js';
import { renderNotice } from '../../shared/ui/notice.js';
import { noticeStyles } from '../../shared/ui/notice.styles.js';
import { loadFile, type LoadRequest } from '../file-loader.js';
import { withLaterText } from '../text/later.js';
import { Assistant } from './assistant.js';
import { createContext, type GameContext } from './context.js';
import { Screens } from './screens.js';
import { dressTile } from './tile-looks.js';

/** All that the first move does not need: files, screens, hints and branded tiles. It loads on first use. */
export class Extras {
  readonly dressTile = dressTile;
  readonly screens: Screens;
  readonly assistant: Assistant;
  readonly #context: GameContext;

  constructor(...parts: Parameters<typeof createContext>) {
    const context = createContext(...parts);
    this.#context = context;
    this.screens = new Screens(context);
    this.assistant = new Assistant(context);
    new FocusKeeper(context.element);
  }

  renderProblem({ error, remedy }: Problem): unknown {
    const context = this.#context;
    const text = withLaterText(context.text());
    addStyles(context.element, noticeStyles);
    // A new announcement takes the error away.
    const dismiss = { label: text.get('dismiss'), click: () => context.announce('') };
    return renderNotice({ message: text.get(error.code) || error.message, dismiss, remedy });
  }

  async load(request: LoadRequest): Promise<void> {
    const { element, controller } = this.#context;
    try {
      await loadFile(request, controller, element.fourChance);
    } catch (error) {
      if (controller.awaitedLoad === request) {
        controller.awaitedLoad = undefined;
        this.#context.showError(error, this.#remedyFor(error, request));
      }
      throw error;
    }
  }

  #remedyFor(error: unknown, request: LoadRequest): Problem['remedy'] {
    const context = this.#context;
    const recoverable = isArcadeError(error) && error.code === 'bad-history';
    if (!recoverable || !context.controls().includes('menu')) return undefined;
    return {
      label: withLaterText(context.text()).get('recover'),
      click: () => context.startLoad({ ...request, recover: true, byPlayer: true }),
    };
  }
}
