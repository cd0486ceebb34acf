import { Context } from '../../shared/context.js';
import { levelError } from '../../shared/levels/problems.js';
import { LevelExtras } from '../../shared/levels/level-extras.js';
import type { LevelList } from '../../shared/levels/level-picker.js';
import type { Card } from '../../shared/ui/card.js';
import type { LevelRequest } from '../game-controller.js';
import { readPack } from '../read-pack.js';
import laterEnglish from '../text/en-later.js';
import { Assistant } from './assistant.js';
import { cardFor } from './cards.js';
import type { GameContext } from './context.js';
import type { GameSquare } from './game-square.js';
import { levelList } from './level-list.js';

/** Files, screens and hints. */
export class Extras extends LevelExtras<GameContext> {
  readonly assistant: Assistant = new Assistant(this.context);

  constructor(element: GameSquare) {
    super(new Context(element, laterEnglish));
  }

  protected card(name: 'home' | 'won' | 'over'): Card {
    return cardFor(name, this.context);
  }

  protected levelList(): LevelList {
    return levelList(this.context.controller);
  }

  protected async read(request: LevelRequest): Promise<() => void> {
    const pack = await readPack(request);
    return () => {
      this.context.controller.load(pack, request.byPlayer);
      if (pack.problems.length) this.context.warn(levelError(pack.problems[0]));
    };
  }
}
