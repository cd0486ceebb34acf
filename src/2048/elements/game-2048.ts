import type { PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { readNumber, type NumberRule } from '../../shared/attributes.js';
import type { Direction } from '../../shared/core/direction.js';
import { createChild } from '../../shared/define.js';
import type { FileData } from '../../shared/loading.js';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { encodeReplay } from '../engine/encode-replay.js';
import type { SaveLayout } from '../engine/encode-save.js';
import { GameController, type MoveChange } from '../game-controller.js';
import { saveBlob } from '../save-blob.js';
import { languages } from '../text/index.js';
import { BoardView } from './board-view.js';
import { describeChange } from './describe-change.js';
import type { SaveRequest } from './extras.js';
import { Game2048Settings } from './game-2048-settings.js';
import { gameStyles } from './game-2048.styles.js';
import { sizeAfter, StatusBar2048 } from './status-bar.js';

const SIZE: NumberRule = { min: MIN_SIZE, max: MAX_SIZE, fallback: DEFAULT_SIZE };

/**
 * The game 2048.
 *
 * @tag game-2048
 * @fires game-won - A move reached the target, for the first time in this game.
 * @fires game-over - A move ended the game.
 * @fires game-save - The player saved or downloaded a game.
 * @fires game-quit - The player quit.
 * @slot over - Replaces the heading and summary on the game-over card.
 * @csspart score - A counter. Likewise `best` and `moves`.
 * @csspart stepper - The width or the height, with its two buttons.
 * @csspart size - A button that changes the width or the height.
 * @csspart undo - An undo button. Likewise `redo`, `hint`, `saves`, `autoplay`, `stop`, `copy`, `quit` and `play`.
 * @csspart tile - Every tile. Each is also `tile-2`, `tile-4` and so on.
 * @csspart arrow - The arrow of a hint.
 * @csspart over - The game-over card. Likewise `rest`, after a quit.
 * @csspart save-menu - The save and load screen.
 * @csspart field - A text field.
 * @csspart save-item - A row in the list of saves.
 * @csspart save-picture - The small board in that row.
 * @csspart save - The save button. Likewise `load`, `delete` and `download`.
 * @csspart replay - The replay screen.
 * @csspart scrubber - Its slider. Likewise `pause`, `previous`, `next` and `close`, its buttons.
 * @csspart remedy - The button that an error message offers.
 * @cssprop --arcade-board - Background of the board.
 * @cssprop --arcade-cell - Background of an empty cell.
 */
export class Game2048 extends Game2048Settings {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    width: {},
    height: {},
  };

  /** @internal */
  protected readonly controller: GameController = new GameController(this, this.listener);

  /** @internal */
  protected readonly playfield = createChild('board-view', BoardView).onRequest((direction) => {
    this.play(direction);
  });

  readonly #statusBar = createChild('status-bar', StatusBar2048).onRequest(this.onButton);

  constructor() {
    super({
      name: '2048',
      languages,
      counters: ['score', 'best', 'moves'],
      commands: ['undo', 'redo', 'restart', 'size', 'hint', 'menu'],
      importExtras: () => import('./extras.js'),
    });
  }

  /**
   * Columns, from 2 to 8. It follows the size buttons and a loaded file.
   * @default 4
   */
  get width(): number {
    return this.controller.size.width;
  }

  set width(value: number | string | null) {
    this.controller.setPageSize('width', readNumber('width', value, SIZE));
  }

  /**
   * Rows, from 2 to 8. It follows the size buttons and a loaded file.
   * @default 4
   */
  get height(): number {
    return this.controller.size.height;
  }

  set height(value: number | string | null) {
    this.controller.setPageSize('height', readNumber('height', value, SIZE));
  }

  /** Reverses an undo, and returns whether anything changed. */
  redo(): boolean {
    return this.synced.redo();
  }

  /** Loads a `.2048` file, or rejects with an `ArcadeError`. `recover` accepts a damaged undo history. */
  override load(data: FileData, options: { recover?: boolean } = {}): Promise<void> {
    const request: SaveRequest = { data, recover: options.recover };
    return this.loadFile(request);
  }

  /** The game as a `.2048` file, in the layout that it was loaded from, or else `standard`. */
  save(options: { layout?: SaveLayout } = {}): Blob {
    return saveBlob(this.synced.session, options.layout);
  }

  /** Shows and announces the best direction, and gives it. `null` if there is none, or if the board changes first. */
  async hint(): Promise<Direction | null> {
    const { cells } = this.synced.game;
    return (await this.loadExtras()).assistant.hint(cells);
  }

  /** The game so far as a short URL-safe string. */
  replay(): string {
    return encodeReplay(this.synced.game);
  }

  /** Shows a replay over the player's game, or rejects with an `ArcadeError`. */
  async watch(replay: string): Promise<void> {
    return (await this.loadExtras()).screens.watch(replay);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated && this.screen === 'home') this.controller.screen = 'home';
    if ((changed.has('autoplay') && this.autoplay) || (changed.has('tiles') && this.tiles)) {
      this.loadExtras().catch(() => Object.assign(this, { autoplay: false, tiles: null }));
    }
    super.willUpdate(changed);
  }

  protected override render(): TemplateResult {
    const { state, game } = this.controller;
    const { text, extras } = this;
    const overlay = extras?.screens.render();
    const statusBar = this.#statusBar.show({ state, controls: this.shown, text });
    const board = this.playfield.show({
      game,
      looks: this.tiles,
      dress: extras?.dressTile,
      text,
      playable: !this.readOnly && !overlay,
      extra: extras?.assistant.render(),
    });
    return this.renderGame(statusBar, board, overlay);
  }

  /** @internal */
  protected override onKey(event: KeyboardEvent): boolean {
    const used = super.onKey(event);
    if (used) this.autoplay = false;
    return used;
  }

  /** @internal */
  protected override run(command: string): void {
    if (this.shown.includes(command)) super.run(command);
    else this.synced.restart(sizeAfter(command, this.controller.game));
  }

  /** @internal */
  protected onChange(change: MoveChange): string {
    const { game, state } = this.controller;
    for (const side of ['width', 'height'] as const) {
      const cells = String(game[side]);
      const shown = this.getAttribute(side) ?? String(DEFAULT_SIZE);
      if (shown !== cells) this.setAttribute(side, cells);
    }
    // A screen reader could not keep up with autoplay.
    if (this.autoplay && !game.over) return '';
    return describeChange(change, game, state.target, this.text, this.tiles);
  }
}
