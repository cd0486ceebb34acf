import type { Problem } from '../../shared/arcade-element.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { FocusKeeper } from '../../shared/ui/focus-keeper.js';
import { renderNotice } from '../../shared/ui/notice.js';
import { noticeStyles } from '../../shared/ui/notice.styles.js';
import { readCourse, type LoadRequest } from '../file-loader.js';
import type { GameController } from '../game-controller.js';
import { BACKDROPS, SKIN_LOOKS } from '../scene/looks.js';
import { createContext, type GameContext } from './context.js';
import type { GameRunner } from './game-runner.js';
import { Guide } from './guide.js';
import { Screens } from './screens.js';

/** All that the first jump does not need: files, cards, settings, other looks and the search. */
export class Extras {
  readonly backdrops = BACKDROPS;
  readonly skins = SKIN_LOOKS;
  readonly screens: Screens;
  readonly guide: Guide;
  readonly #context: GameContext;

  constructor(element: GameRunner, controller: GameController) {
    const startLoad = (request: LoadRequest) => {
      controller.awaitedLoad = request;
      this.load(request).catch(() => undefined);
    };
    this.#context = createContext(element, controller, startLoad);
    this.screens = new Screens(this.#context);
    this.guide = new Guide(this.#context);
    new FocusKeeper(element);
    element.requestUpdate();
  }

  renderProblem({ error }: Problem): unknown {
    const context = this.#context;
    const text = context.text();
    addStyles(context.element, noticeStyles);
    // A new announcement takes the error away.
    const dismiss = { label: text.get('dismiss'), click: () => context.announce('') };
    return renderNotice({ message: text.get(error.code) || error.message, dismiss });
  }

  /** Opens a file's map, unless a later request has come by the time it is read. */
  async load(request: LoadRequest): Promise<void> {
    const { element, controller } = this.#context;
    try {
      const course = await readCourse(request);
      // Reading the state applies what the page has set meanwhile, which may be a later request.
      void element.state;
      if (controller.awaitedLoad !== request) return;
      this.screens.open(undefined);
      controller.open(course, request.byPlayer);
    } catch (error) {
      if (controller.awaitedLoad === request) {
        controller.awaitedLoad = undefined;
        this.#context.showError(error);
      }
      throw error;
    }
  }
}
