import type { PropertyDeclarations, TemplateResult } from 'lit';
import type { Change } from '../../shared/arcade-controller.js';
import { readNumber, type NumberRule } from '../../shared/attributes.js';
import type { Direction } from '../../shared/core/direction.js';
import { createChild } from '../../shared/define.js';
import { GridElement } from '../../shared/grid-element.js';
import type { GameSquareEventMap } from '../events.js';
import { GameController } from '../game-controller.js';
import { languages, type TextKey } from '../text/index.js';
import { BoardView } from './board-view.js';
import { describeChange } from './describe.js';
import type { Extras } from './extras.js';
import { gameStyles } from './game-square.styles.js';
import { SquareStatusBar } from './status-bar.js';

const LEVEL: NumberRule = { min: 1, max: 2 ** 31, fallback: 0 };

/**
 * Square: reach the finish while the world closes in.
 *
 * @tag game-square
 * @fires game-won - The player reached the finish.
 * @fires game-over - The player was caught.
 * @slot over - Replaces the heading and summary on the card for being caught.
 * @csspart level - A counter. Likewise `turns` and `best`.
 * @csspart undo - An undo button. Likewise `hint`, `levels`, `next`, `earlier` and `later`.
 * @csspart tile - Every tile.
 * @csspart floor - A plain tile. Likewise `cracked`, `finish`, `switch`, `door`, `open-door` and `fallen`.
 * @csspart player - The player.
 * @csspart enemy - Every enemy.
 * @csspart preview - The arrow of an enemy's next step.
 * @csspart arrow - The arrow of a hint.
 * @csspart advice - The message of a hint that is slow, or finds no way.
 * @csspart over - The card for being caught.
 * @csspart level-picker - The list of levels.
 * @csspart level-button - A level in that list.
 * @csspart solved - One that has been solved.
 * @csspart progress - The bar of levels solved.
 * @csspart progress-value - Its filled share.
 * @cssprop --arcade-board - Background of the board, which is the void.
 * @cssprop --arcade-cell - Colour of the floor.
 * @cssprop --arcade-player - Colour of the player.
 * @cssprop --arcade-enemy - Colour of enemies and their arrows.
 * @cssprop --arcade-finish - Colour of the finish.
 * @cssprop --arcade-door - Colour of doors and their buttons.
 */
export class GameSquare extends GridElement<TextKey, GameSquareEventMap, GameController, Extras> {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    level: {},
    seed: {},
    source: {},
    noPreview: { attribute: 'no-preview', type: Boolean },
  };

  /** Any text, in place of each level's own seed. `daily` is the UTC date, and with no `level` gives the day's board. */
  seed: string | number | null = null;

  /** Level text to play. It beats inline levels and `src`. */
  source: string | null = null;

  /** Hides the arrows that show each enemy's next step. */
  noPreview = false;

  /** @internal */
  protected readonly controller: GameController = new GameController(this, this.listener);

  /** @internal */
  protected readonly playfield = createChild('board-view', BoardView).onRequest((direction) => {
    this.play(direction);
  });

  readonly #statusBar = createChild('status-bar', SquareStatusBar).onRequest(this.onButton);
  #doorsWereOpen = false;

  constructor() {
    super({
      name: 'square',
      languages,
      counters: ['level', 'turns', 'best'],
      commands: ['undo', 'restart', 'hint', 'menu'],
      importExtras: () => import('./extras.js'),
    });
  }

  /**
   * The level, from 1. It follows the player. A number past the end gives the last level.
   * @default 1
   */
  get level(): number {
    return this.controller.level;
  }

  set level(value: number | string | null) {
    this.controller.setPageLevel(readNumber('level', value, LEVEL));
    // Lit would miss `level = 1` on the day's board, whose number is 1 too.
    this.requestUpdate();
  }

  /** Shows and announces the next step of a win, and gives it. `null` if none is found, or if the board changes first. */
  async hint(): Promise<Direction | null> {
    const { game } = this.synced;
    return (await this.loadExtras()).assistant.hint(game);
  }

  protected override render(): TemplateResult {
    const { state, game, awaitedLoad } = this.controller;
    const { text, extras, noPreview } = this;
    const overlay = extras?.renderScreen();
    const statusBar = this.#statusBar.show({ state, controls: this.shown, text });
    const board = this.playfield.show({
      game,
      text,
      noPreview,
      playable: !this.readOnly && !overlay,
      waiting: !!awaitedLoad && !game.turns,
      extra: extras?.assistant.render(),
    });
    return this.renderGame(statusBar, board, overlay, extras?.assistant.renderRemark());
  }

  /** @internal */
  protected onChange({ reason }: Change): string {
    const { game, level } = this.controller;
    const doorsWereOpen = this.#doorsWereOpen;
    this.#doorsWereOpen = game.doorsOpen;
    return describeChange(reason, game, doorsWereOpen, level, this.text, this.noPreview);
  }
}
