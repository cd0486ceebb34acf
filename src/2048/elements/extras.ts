import { ArcadeExtras } from '../../shared/arcade-extras.js';
import { Context } from '../../shared/context.js';
import { readFile } from '../../shared/files/read-file.js';
import type { Problem } from '../../shared/frame-element.js';
import { isArcadeError, type LoadRequest } from '../../shared/loading.js';
import { checkSaveSize, decodeSave, gameFromSave } from '../engine/decode-save.js';
import { freshSession } from '../session.js';
import laterEnglish from '../text/en-later.js';
import { Assistant } from './assistant.js';
import type { GameContext } from './context.js';
import type { Game2048 } from './game-2048.js';
import { Screens } from './screens.js';
import { dressTile } from './tile-looks.js';

export interface SaveRequest extends LoadRequest {
  recover?: boolean;
}

/** Files, screens, hints and branded tiles. */
export class Extras extends ArcadeExtras<GameContext> {
  readonly dressTile = dressTile;
  readonly screens: Screens = new Screens(this.context);
  readonly assistant: Assistant = new Assistant(this.context);

  constructor(element: Game2048) {
    super(new Context(element, laterEnglish));
  }

  override onKey(event: KeyboardEvent): boolean | undefined {
    return this.screens.onKey(event) ?? super.onKey(event);
  }

  protected async read(request: SaveRequest): Promise<() => void> {
    const { element, controller } = this.context;
    const save = decodeSave(await readFile(request, checkSaveSize), request);
    return () => {
      const game = gameFromSave(save, { fourChance: element.fourChance });
      controller.load(freshSession(game, save.layout), !!request.byPlayer);
    };
  }

  protected override remedyFor(error: unknown, request: SaveRequest): Problem['remedy'] {
    const { context } = this;
    const recoverable = isArcadeError(error) && error.code === 'bad-history';
    if (!recoverable || !context.shows('menu')) return undefined;
    const again: SaveRequest = { ...request, recover: true };
    return { label: context.text.get('recover'), click: () => context.open(again) };
  }
}
