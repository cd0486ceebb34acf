import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { readList, readNumber, type NumberRule } from '../../shared/attributes.js';
import type { Direction } from '../../shared/core/direction.js';
import { createChild } from '../../shared/define.js';
import { onFileDrop } from '../../shared/input/drop.js';
import { directionOf } from '../../shared/input/key-name.js';
import { Keys } from '../../shared/input/keys.js';
import type { FileData } from '../../shared/loading.js';
import { QUIET_FOCUS } from '../../shared/ui/focus.js';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import { encodeReplay } from '../engine/encode-replay.js';
import type { SaveLayout } from '../engine/encode-save.js';
import type { Game2048State } from '../events.js';
import type { LoadRequest } from '../file-loader.js';
import { GameController, type Change } from '../game-controller.js';
import { saveBlob } from '../save-blob.js';
import { languages } from '../text/index.js';
import { BoardView } from './board-view.js';
import { eventsFor } from './change-events.js';
import { CONTROLS, sizeAfter, type Command, type Control } from './commands.js';
import { describeChange } from './describe-change.js';
import type { Extras } from './extras.js';
import { Game2048Settings } from './game-2048-settings.js';
import { gameStyles } from './game-2048.styles.js';
import { commandOf } from './key-commands.js';
import { StatusBar } from './status-bar.js';

const SIZE: NumberRule = { min: MIN_SIZE, max: MAX_SIZE, fallback: DEFAULT_SIZE };
const COUNTERS: readonly Control[] = ['score', 'best', 'moves'];
/** Within this many moves the extras are fetched ahead, in case the connection is lost later. */
const PREFETCH_PERIOD = 16;

const importExtras = () => import('./extras.js');

/**
 * The game 2048.
 *
 * @tag game-2048
 * @attr lang - The language. Without it, the nearest `lang` above applies.
 * @fires {CustomEvent<Game2048MoveDetail>} game-move - A move changed the board.
 * @fires {CustomEvent<Game2048StateDetail>} game-undo - A move, restart or load was taken back.
 * @fires {CustomEvent<Game2048StateDetail>} game-reset - A new game began.
 * @fires {CustomEvent<Game2048StateDetail>} game-load - A file or a named save was loaded.
 * @fires {CustomEvent<Game2048Result>} game-won - A move reached the target, for the first time in this game.
 * @fires {CustomEvent<Game2048Result>} game-over - A move ended the game.
 * @fires {CustomEvent<Game2048ChangeDetail>} game-change - Follows every change of `state`.
 * @fires {CustomEvent<Game2048SaveDetail>} game-save - The player saved or downloaded a game.
 * @fires {CustomEvent<Game2048ErrorDetail>} game-error - Something failed. The game is untouched.
 * @fires {CustomEvent<Game2048Detail>} game-quit - The player quit.
 * @slot won - Replaces the heading and score on the win card.
 * @slot over - Replaces the heading and score on the game-over card.
 * @csspart status-bar - The counters and buttons above the board.
 * @csspart stat - Every counter. Each is also `score`, `best` or `moves`.
 * @csspart stat-label - The name of a counter or a size.
 * @csspart stat-value - The number in a counter.
 * @csspart stepper - The width or the height, with its two buttons.
 * @csspart size - A button that changes the width or the height.
 * @csspart undo - An undo button. Likewise `redo`, `new`, `hint`, `menu`, `continue`, `saves`, `autoplay`, `stop`, `copy`, `quit` and `play`.
 * @csspart board - The board.
 * @csspart cell - Every cell, with or without a tile.
 * @csspart tile - Every tile. Each is also `tile-2`, `tile-4` and so on.
 * @csspart arrow - The arrow of a hint.
 * @csspart home - The menu card. Likewise `won`, `over`, and `rest` after a quit.
 * @csspart save-menu - The save and load screen.
 * @csspart field - A text field.
 * @csspart save-item - A row in the list of saves.
 * @csspart save-picture - The small board in that row.
 * @csspart save - The save button. Likewise `back`, `load`, `delete`, `download` and `open`.
 * @csspart replay - The replay screen. Its controls are `play`, `pause`, `previous`, `next`, `scrubber` and `close`.
 * @csspart remedy - The button that an error message offers.
 * @cssprop --arcade-board - Background of the board.
 * @cssprop --arcade-cell - Background of an empty cell.
 */
export class Game2048 extends Game2048Settings {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    width: {},
    height: {},
    file: { attribute: false },
  };

  readonly #controller: GameController = new GameController(this, {
    changed: (change) => this.#changed(change),
    needsSource: (url) => {
      // At the start, `load()` and `file` beat `src`.
      if (this.hasUpdated || !this.#controller.awaitedLoad) this.#startLoad({ url });
    },
  });

  readonly #statusBar = createChild('status-bar', StatusBar).onRequest(({ command, byPointer }) => {
    if (byPointer) this.focus(QUIET_FOCUS);
    this.#run(command);
    // A script can click again before the next update has disabled the button.
    this.performUpdate();
  });

  /** @internal */
  protected readonly playfield = createChild('board-view', BoardView).onRequest((direction) => {
    this.#play(direction);
  });

  #extras?: Extras;
  #controls: readonly Control[] = CONTROLS;
  #file: Blob | null = null;

  constructor() {
    super('2048', languages);
    new Keys(this, this.loadPart, (event) => this.#onKey(event));
    onFileDrop(
      this,
      () => this.#controls.includes('menu'),
      (data) => this.#startLoad({ data, byPlayer: true }),
    );
  }

  /**
   * Columns, from 2 to 8. It follows the size buttons and a loaded file.
   * @default 4
   */
  get width(): number {
    return this.#controller.size.width;
  }

  set width(value: number | string | null) {
    this.#controller.setPageSize('width', readNumber('width', value, SIZE));
  }

  /**
   * Rows, from 2 to 8. It follows the size buttons and a loaded file.
   * @default 4
   */
  get height(): number {
    return this.#controller.size.height;
  }

  set height(value: number | string | null) {
    this.#controller.setPageSize('height', readNumber('height', value, SIZE));
  }

  /** Set a `.2048` Blob to load it. A failure comes as `game-error`. */
  get file(): Blob | null {
    return this.#file;
  }

  set file(data: Blob | null) {
    if (data === this.#file) return;
    this.#file = data;
    if (data) this.load(data).catch(() => undefined);
  }

  /** A read-only snapshot of the game. */
  get state(): Game2048State {
    return this.#synced.state;
  }

  /** Plays a move, and returns whether anything changed. */
  move(direction: Direction): boolean {
    return this.#synced.move(direction);
  }

  /** Takes back a move, or a restart that no move has followed. Returns whether anything changed. */
  undo(): boolean {
    return this.#synced.undo();
  }

  /** Reverses an undo, and returns whether anything changed. */
  redo(): boolean {
    return this.#synced.redo();
  }

  /** Starts a new game. */
  restart(): void {
    this.#synced.restart();
  }

  /** Loads a `.2048` file, or rejects with an `ArcadeError`. `recover` accepts a damaged undo history. */
  load(data: FileData, options: { recover?: boolean } = {}): Promise<void> {
    // A `src` set just before this call must count as the earlier request.
    if (this.hasUpdated) this.#controller.sync();
    return this.#load({ data, recover: options.recover });
  }

  /** The game as a `.2048` file, in the layout that it was loaded from, or else `standard`. */
  save(options: { layout?: SaveLayout } = {}): Blob {
    return saveBlob(this.#synced.session, options.layout);
  }

  /** Shows and announces the best direction, and gives it. `null` if there is none, or if the board changes first. */
  async hint(): Promise<Direction | null> {
    const { cells } = this.#synced.game;
    return (await this.#loadExtras()).assistant.hint(cells);
  }

  /** The game so far as a short URL-safe string. */
  replay(): string {
    return encodeReplay(this.#synced.game);
  }

  /** Shows a replay over the player's game, or rejects with an `ArcadeError`. */
  async watch(replay: string): Promise<void> {
    return (await this.#loadExtras()).screens.watch(replay);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated && this.screen === 'home') this.#controller.screen = 'home';
    if (changed.has('controls') || changed.has('readOnly')) {
      this.#controls = readList(this.controls, this.readOnly ? COUNTERS : CONTROLS);
    }
    if ((changed.has('autoplay') && this.autoplay) || (changed.has('tiles') && this.tiles)) {
      this.#loadExtras().catch(() => Object.assign(this, { autoplay: false, tiles: null }));
    }
    this.#controller.sync();
  }

  protected override render(): TemplateResult {
    const { state, game, screen } = this.#controller;
    const { text, tiles: looks } = this;
    const controls = this.#controls;
    const overlay = this.#extras?.screens.render();
    const statusBar = this.#statusBar.show({ state, controls, text });
    const extra = this.#extras?.assistant.render();
    const playable = !this.readOnly && !overlay;
    const board = this.playfield.show({
      game,
      looks,
      dress: this.#extras?.dressTile,
      text,
      playable,
      extra,
    });
    const { problem } = this;
    // Without the extras, the problem is that they did not load.
    const notice =
      problem &&
      (this.#extras?.renderProblem(problem) ??
        html`<p class="plain-notice" part="notice" role="alert">
          ${text.get(problem.error.code) || problem.error.message}
        </p>`);
    statusBar.inert = !!overlay;
    // Under a result, the final board stays open to a screen reader.
    board.inert = !!overlay && screen !== 'game' && screen !== 'won';
    return this.renderFrame(
      html`<div class="play">${controls.length ? statusBar : nothing}${board}</div>
        ${overlay}${notice}`,
    );
  }

  /** The controller, once it has caught up with the page. */
  get #synced(): GameController {
    // The first update also applies properties that were set before the tag was defined.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.#controller.sync();
    return this.#controller;
  }

  #onKey(event: KeyboardEvent): boolean {
    const controller = this.#controller;
    const screenAnswer =
      controller.screen === 'game' ? undefined : this.#extras?.screens.onKey(event);
    if (screenAnswer !== undefined) return screenAnswer;
    const direction = directionOf(event);
    const command = commandOf(event);
    if (!direction && !(command && this.#controls.includes(command))) return false;
    this.autoplay = false;
    this.drawsNextFrame = !!direction && event.isTrusted;
    if (direction) this.#play(direction);
    else if (command && !(command === 'new' && event.repeat)) this.#run(command);
    return true;
  }

  /** The player's move, by key or swipe. */
  #play(direction: Direction): void {
    const { screen, game } = this.#controller;
    if (this.readOnly || screen !== 'game' || game.over || this.move(direction)) return;
    this.announce(this.text.get('blocked', { direction: this.text.get(direction) }));
  }

  #run(command: Command): unknown {
    const controller = this.#synced;
    if (command === 'undo' || command === 'redo') return controller[command]();
    if (command === 'menu') return controller.show('home');
    if (command === 'hint') return this.hint().catch(() => undefined);
    return controller.restart(sizeAfter(command, controller.game));
  }

  async #load(request: LoadRequest): Promise<void> {
    this.#controller.awaitedLoad = request;
    return (await this.#loadExtras()).load(request);
  }

  /** For a load that nobody waits for. Its failure is shown all the same. */
  #startLoad(request: LoadRequest): void {
    this.#load(request).catch(() => undefined);
  }

  async #loadExtras(): Promise<Extras> {
    const { Extras } = await this.loadPart(importExtras());
    const startLoad = (request: LoadRequest) => this.#startLoad(request);
    return (this.#extras ??= new Extras(this, this.#controller, () => this.#controls, startLoad));
  }

  #changed(change: Change): void {
    const { session, game, state, screen } = this.#controller;
    if (!this.#extras && (screen !== 'game' || game.over)) {
      this.#loadExtras().catch(() => this.#controller.show('game'));
    } else if (change.direction && game.step % PREFETCH_PERIOD === 0) {
      importExtras().catch(() => undefined);
    }
    for (const side of ['width', 'height'] as const) {
      const cells = String(game[side]);
      const shown = this.getAttribute(side) ?? String(DEFAULT_SIZE);
      if (shown !== cells) this.setAttribute(side, cells);
    }
    const message = describeChange(change, game, state.target, this.text, this.tiles);
    // A screen reader could not keep up with autoplay.
    if (message && (!this.autoplay || game.over)) this.announce(message);
    for (const [type, facts] of eventsFor(change, session, state)) this.emit(type, facts);
    // A listener above may have changed the game again.
    this.emit('game-change', { reason: change.reason, state: this.#controller.state });
  }
}
