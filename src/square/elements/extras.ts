import type { Problem } from '../../shared/arcade-element.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { FocusKeeper } from '../../shared/ui/focus-keeper.js';
import { renderNotice } from '../../shared/ui/notice.js';
import { noticeStyles } from '../../shared/ui/notice.styles.js';
import type { LevelProblem } from '../engine/check-level.js';
import { errorFor, readPack } from '../level-loader.js';
import type { LoadRequest } from '../page-settings.js';
import { Assistant } from './assistant.js';
import { createContext, type GameContext } from './context.js';
import { Screens } from './screens.js';

/** All that the first move does not need: files, cards and hints. It loads on first use. */
export class Extras {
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

  renderProblem({ error }: Problem): unknown {
    const context = this.#context;
    const text = context.text();
    addStyles(context.element, noticeStyles);
    const problem = error.code === 'bad-level' && (error.cause as LevelProblem | undefined);
    const reason = text.get(problem ? problem.reason : error.code);
    const place = problem && reason && text.get('place', { ...problem });
    // A new announcement takes the error away.
    const dismiss = { label: text.get('dismiss'), click: () => context.announce('') };
    return renderNotice({
      message: place ? `${place} ${reason}` : reason || error.message,
      dismiss,
    });
  }

  /** Loads levels, unless a later request comes while they are being read. */
  async load(request: LoadRequest): Promise<void> {
    const { element, controller } = this.#context;
    try {
      const [pack, problems] = await readPack(request);
      controller.sync();
      if (controller.awaitedLoad !== request) return;
      controller.load(pack, problems, request.byPlayer);
      // The load worked, so the player is told of a level left out but the page gets no error.
      if (problems.length) element['problem'] = { error: errorFor(problems[0]) };
    } catch (error) {
      if (controller.awaitedLoad === request) this.#context.showError(error);
      throw error;
    }
  }
}
