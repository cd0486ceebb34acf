import type { PropertyDeclarations, TemplateResult } from 'lit';
import type { Change } from '../../shared/arcade-controller.js';
import { readNumber, type NumberRule } from '../../shared/attributes.js';
import { createChild } from '../../shared/define.js';
import { GridElement } from '../../shared/grid-element.js';
import { ignore } from '../../shared/loading.js';
import { walkRoute } from '../engine/walk-route.js';
import { writeSok } from '../engine/write-sok.js';
import type { GameSokobanEventMap, GameSokobanHint } from '../events.js';
import { GameController } from '../game-controller.js';
import { languages, type TextKey } from '../text/index.js';
import { BoardView } from './board-view.js';
import { describeChange } from './describe.js';
import type { Extras } from './extras.js';
import { gameStyles } from './game-sokoban.styles.js';
import type { Gesture } from './gestures.js';
import { SokobanStatusBar } from './status-bar.js';

const LEVEL: NumberRule = { min: 1, max: 2 ** 31, fallback: 0 };

/**
 * Sokoban: a squirrel pushes boxes of nuts onto goals.
 *
 * @tag game-sokoban
 * @fires game-won - A move solved the level.
 * @fires game-save - The player downloaded the game.
 * @csspart level - A counter. Likewise `moves`, `pushes` and `best`.
 * @csspart progress - The bar of levels solved.
 * @csspart progress-value - Its filled share.
 * @csspart undo - An undo button. Likewise `redo`, `hint`, `levels`, `saves`, `next`, `copy`, `play`, `stop`, `download`, `built-in`, `earlier` and `later`.
 * @csspart wall - A cell with a wall. Likewise `floor` and `outside`.
 * @csspart goal - Every goal.
 * @csspart tile - Every box.
 * @csspart placed - A box on its goal. Likewise `stuck`, which cannot reach one, and `hinted`.
 * @csspart player - The squirrel.
 * @csspart advice - The solver's message.
 * @csspart remedy - The undo button that it offers in a lost position.
 * @csspart level-picker - The list of levels.
 * @csspart level-button - A level in that list.
 * @csspart solved - One that has been solved.
 * @csspart save-menu - The screen for files and moves.
 * @csspart field - Its text field.
 * @cssprop --arcade-board - Background around the level.
 * @cssprop --arcade-cell - Colour of the floor.
 * @cssprop --arcade-wall - Colour of the walls.
 */
export class GameSokoban extends GridElement<TextKey, GameSokobanEventMap, GameController, Extras> {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    level: {},
    source: {},
    ignoreColors: { attribute: 'ignore-colors', type: Boolean },
  };

  /** Level text to play. It beats inline levels and `src`. */
  source: string | null = null;

  /** Lets any box count on any goal. */
  ignoreColors = false;

  /** @internal */
  protected readonly controller: GameController = new GameController(this, this.listener);

  /** @internal */
  protected readonly playfield = createChild('board-view', BoardView).onRequest((gesture) => {
    this.#onGesture(gesture);
  });

  readonly #statusBar = createChild('status-bar', SokobanStatusBar).onRequest(this.onButton);
  #hasPushed = false;

  constructor() {
    super({
      name: 'sokoban',
      languages,
      counters: ['level', 'moves', 'pushes', 'best', 'progress'],
      commands: ['undo', 'redo', 'restart', 'hint', 'menu'],
      importExtras: () => import('./extras.js'),
    });
  }

  /**
   * The level, from 1. It follows the player. The page may set any, even a locked one.
   * @default 1
   */
  get level(): number {
    return this.controller.level;
  }

  set level(value: number | string | null) {
    this.controller.setPageLevel(readNumber('level', value, LEVEL));
  }

  /** Reverses an undo, and returns whether anything changed. */
  redo(): boolean {
    return this.synced.redo();
  }

  /** The collection as a `.sok` file, with the moves so far. */
  save(): Blob {
    const { set, index, game } = this.synced;
    return new Blob([writeSok(set, index, game.lurd)], { type: 'text/plain' });
  }

  /** Shows and gives the next push, or why there is none. `null` if the level is solved, or if the search is stopped or the board changes first. */
  async hint(): Promise<GameSokobanHint | null> {
    const { game } = this.synced;
    return (await this.loadExtras()).assistant.hint(game);
  }

  protected override render(): TemplateResult {
    const { state, history, facing } = this.controller;
    const { text, extras } = this;
    const overlay = extras?.renderScreen();
    const statusBar = this.#statusBar.show({ state, controls: this.shown, text });
    const playable = !this.readOnly && !overlay;
    const hint = extras?.assistant.push;
    const board = this.playfield.show({
      history,
      facing,
      stuck: this.#stuck,
      text,
      playable,
      hint,
    });
    return this.renderGame(statusBar, board, overlay, extras?.assistant.render());
  }

  /** @internal */
  protected onChange({ reason, won }: Change): string {
    const assistant = this.extras?.assistant;
    assistant?.gameChanged();
    // A screen reader could not keep up with a playback.
    if (assistant?.isPlaying && !won) return '';
    // Only a push can get a box stuck, so the check loads with the first.
    if (this.controller.game.pushes && !this.extras && !this.#hasPushed) {
      this.#hasPushed = true;
      this.loadExtras().then((extras) => extras.announceStuckBox(reason), ignore);
    }
    return describeChange(reason, this.controller, this.#stuck, this.text);
  }

  get #stuck(): boolean[] {
    return this.extras?.stuck ?? [];
  }

  #onGesture({ box, cell, direction }: Gesture): void {
    const { game } = this.synced;
    const follow = (route?: string) => {
      if (this.controller.game !== game) return;
      if (route !== undefined) this.controller.walk(route);
      else if (direction) this.play(direction);
      else this.announce(this.text.get('noRoute'));
    };
    if (cell === undefined) return follow();
    if (box === undefined) return follow(walkRoute(game, cell));
    const drag = ({ pushRoute }: Extras) => follow(pushRoute(game, { from: box, to: cell }));
    if (this.extras) drag(this.extras);
    else this.loadExtras().then(drag, ignore);
  }
}
