import { ArcadeExtras } from '../../shared/arcade-extras.js';
import { Context } from '../../shared/context.js';
import { readFile } from '../../shared/files/read-file.js';
import { directionOf } from '../../shared/input/key-name.js';
import type { LoadRequest } from '../../shared/loading.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { renderCard } from '../../shared/ui/card.js';
import { cardStyles } from '../../shared/ui/card.styles.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import { customCourse } from '../course.js';
import { checkMapSize } from '../engine/map.js';
import { decodeMap } from '../engine/parse-map.js';
import { BACKDROPS, SKIN_LOOKS } from '../scene/looks.js';
import laterEnglish from '../text/en-later.js';
import { cardFor } from './cards.js';
import type { GameContext } from './context.js';
import type { GameRunner } from './game-runner.js';
import { Guide } from './guide.js';
import { screenStyles } from './screens.styles.js';
import { renderSettings } from './settings-card.js';

/** Files, cards, settings, other looks and the search. */
export class Extras extends ArcadeExtras<GameContext> {
  readonly backdrops = BACKDROPS;
  readonly skins = SKIN_LOOKS;
  readonly guide: Guide = new Guide(this.context);

  constructor(element: GameRunner) {
    super(new Context(element, laterEnglish));
    element.requestUpdate();
  }

  /** What covers the game, if anything does. */
  renderScreen(): unknown {
    const { context } = this;
    const { screen, status } = context.controller;
    const name = screen === 'game' ? status : screen;
    if (name === 'ready' || name === 'playing' || name === 'paused') return undefined;
    addStyles(context.element, cardStyles, primaryButtonStyles, screenStyles);
    if (name === 'settings') return renderSettings(context);
    return renderCard(context.element, cardFor(name, context));
  }

  override onKey(event: KeyboardEvent): boolean | undefined {
    const { screen, status } = this.context.controller;
    // Space presses a menu's button, and is no jump.
    if (screen !== 'game') return super.onKey(event) ?? false;
    // A last jump pressed just as the card appears must neither close it nor scroll the page.
    return (status === 'won' && !!directionOf(event)) || super.onKey(event);
  }

  protected async read(request: LoadRequest): Promise<() => void> {
    const { controller } = this.context;
    const course = customCourse(decodeMap(await readFile(request, checkMapSize)));
    return () => {
      controller.screen = 'game';
      controller.open(course, request.byPlayer);
    };
  }
}
