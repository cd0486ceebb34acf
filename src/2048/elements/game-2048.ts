import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { readList, readNumber, type NumberRule } from '../../shared/attributes.js';
import type { Direction } from '../../shared/core/direction.js';
import { createChild } from '../../shared/define.js';
import { onFileDrop } from '../../shared/input/drop.js';
import { Keys } from '../../shared/input/keys.js';
import { isArcadeError, loadChunk, type FileData } from '../../shared/loading.js';
import { renderCard } from '../../shared/ui/card.js';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, type Size } from '../engine/board.js';
import type { SaveLayout } from '../engine/encode-save.js';
import type { Game2048State } from '../events.js';
import { FileLoader, type LoadRequest } from '../file-loader.js';
import { GameController, type Change } from '../game-controller.js';
import { saveBlob } from '../save-blob.js';
import { languages } from '../text/index.js';
import { BOARD_PARTS, BoardView } from './board-view.js';
import { cardFor } from './cards.js';
import { eventsFor } from './change-events.js';
import { CONTROLS, type Command, type Control } from './commands.js';
import { describeChange } from './describe-change.js';
import { Game2048Settings } from './game-2048-settings.js';
import { actionForKey } from './key-commands.js';
import type { SavesScreen } from './saves-screen.js';
import { STATUS_BAR_PARTS, StatusBar } from './status-bar.js';

const SIZE: NumberRule = { min: MIN_SIZE, max: MAX_SIZE, fallback: DEFAULT_SIZE };
const COUNTERS: readonly Control[] = ['score', 'best', 'moves'];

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
 * @csspart undo - An undo button. Likewise `redo`, `new`, `menu`, `continue`, `saves`, `quit` and `play`.
 * @csspart board - The board.
 * @csspart cell - Every cell, with or without a tile.
 * @csspart tile - Every tile. Each is also `tile-2`, `tile-4` and so on.
 * @csspart home - The menu card. Likewise `won`, `over`, and `rest` after a quit.
 * @csspart save-menu - The save and load screen.
 * @csspart field - A text field.
 * @csspart save-item - A row in the list of saves.
 * @csspart save-picture - The small board in that row.
 * @csspart save - The save button. Likewise `back`, `load`, `delete`, `download` and `open`.
 * @csspart remedy - The button that an error message offers.
 * @cssprop --arcade-board - Background of the board.
 * @cssprop --arcade-cell - Background of an empty cell.
 */
export class Game2048 extends Game2048Settings {
  static override properties: PropertyDeclarations = {
    width: {},
    height: {},
    file: { attribute: false },
  };

  readonly #controller: GameController = new GameController(this, {
    changed: (change) => this.#changed(change),
    needsSource: (url) => {
      // At the start, `load()` and `file` beat `src`.
      if (this.hasUpdated || !this.#loader.busy) this.#loader.start({ source: { url } });
    },
  });

  readonly #loader = new FileLoader(this, this.#controller, (error, request) => {
    this.#loadFailed(error, request);
  });

  readonly #statusBar = createChild('status-bar', StatusBar).onRequest(({ command, byPointer }) => {
    if (byPointer) this.focus({ preventScroll: true, focusVisible: false });
    this.#run(command);
  });

  /** @internal */
  protected readonly playfield = createChild('board-view', BoardView).onRequest((direction) => {
    if (!this.readOnly && this.#controller.screen === 'game') this.#play(direction);
  });

  #savesScreen?: SavesScreen;
  #file: Blob | null = null;

  constructor() {
    super('2048', languages);
    this.#statusBar.setAttribute('part', 'status-bar');
    this.#statusBar.setAttribute('exportparts', STATUS_BAR_PARTS);
    this.playfield.setAttribute('exportparts', BOARD_PARTS.join());
    new Keys(this, (event) => this.#onKey(event));
    onFileDrop(
      this,
      () => this.#controls.includes('menu'),
      (file) => this.#openForPlayer(file),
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
    this.#restart();
  }

  /** Loads a `.2048` file, or rejects with an `ArcadeError`. `recover` accepts a damaged undo history. */
  load(data: FileData, options: { recover?: boolean } = {}): Promise<void> {
    // A `src` set just before this call must count as the earlier request.
    if (this.hasUpdated) this.#controller.sync();
    return this.#loader.load({ source: { data }, recover: options.recover });
  }

  /** The game as a `.2048` file, in the layout that it was loaded from, or else `standard`. */
  save(options: { layout?: SaveLayout } = {}): Blob {
    return saveBlob(this.#synced.session, options.layout);
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated && this.screen === 'home') this.#controller.screen = 'home';
    this.#controller.sync();
  }

  protected override render(): TemplateResult {
    const { state, game, screen } = this.#controller;
    const { text, tiles: looks, readOnly } = this;
    const controls = this.#controls;
    const run = (command: Command) => this.#run(command);
    const card = cardFor(screen, { state, text, looks, controls, readOnly, run });
    if (screen !== 'saves') this.#savesScreen = undefined;
    const overlay = card ? renderCard(card) : this.#savesScreen?.render(text, looks);
    const statusBar = this.#statusBar.show({ state, controls, text, inert: !!overlay });
    // The final board stays open to a screen reader.
    const inert = !!overlay && !card?.result;
    const board = this.playfield.show({
      game,
      looks,
      text,
      inert,
      playable: !readOnly && !overlay,
    });
    return this.renderFrame(
      html`<div class="play">${controls.length ? statusBar : nothing}${board}</div>
        ${overlay}`,
    );
  }

  /** The controller, once it has caught up with the page. */
  get #synced(): GameController {
    // The first update also applies properties that were set before the tag was defined.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.#controller.sync();
    return this.#controller;
  }

  get #controls(): readonly Control[] {
    return readList(this.controls, this.readOnly ? COUNTERS : CONTROLS);
  }

  #onKey(event: KeyboardEvent): boolean {
    const action = actionForKey(event, this.#controller.screen, this.#controls);
    if (typeof action !== 'object') return !!action;
    if ('direction' in action) this.#play(action.direction);
    else this.#run(action.command);
    return true;
  }

  #play(direction: Direction): void {
    if (this.move(direction) || this.#controller.game.over) return;
    this.announce(this.text.get('blocked', { direction: this.text.get(direction) }));
  }

  #run(command: Command): unknown {
    const controller = this.#synced;
    const { width, height } = controller.game;
    switch (command) {
      case 'undo':
      case 'redo':
        return controller[command]();
      case 'new':
        return this.#restart();
      case 'narrower':
        return width > MIN_SIZE && this.#restart({ width: width - 1, height });
      case 'wider':
        return width < MAX_SIZE && this.#restart({ width: width + 1, height });
      case 'shorter':
        return height > MIN_SIZE && this.#restart({ width, height: height - 1 });
      case 'taller':
        return height < MAX_SIZE && this.#restart({ width, height: height + 1 });
      case 'menu':
      case 'home':
        return controller.show('home');
      case 'saves':
        return this.#showSaves().catch((error: unknown) => this.showError(error));
      case 'quit':
        controller.show('rest');
        return this.emit('game-quit');
      case 'continue':
      case 'keepGoing':
      case 'play':
        return controller.show('game');
    }
  }

  #restart(size?: Size): void {
    const controller = this.#synced;
    this.#loader.cancel();
    controller.restart(size);
  }

  async #showSaves(): Promise<void> {
    const controller = this.#controller;
    const { SavesScreen } = await loadChunk(import('./saves-screen.js'));
    if (controller.screen !== 'home') return;
    this.#savesScreen = new SavesScreen({
      controller,
      openFile: (file) => this.#openForPlayer(file),
      openSession: (session) => {
        this.#loader.cancel();
        controller.load(session, true);
      },
      saved: (name, blob) => this.emit('game-save', { name, blob }),
      announce: (message) => this.announce(message),
      showError: (error, remedy) => this.showError(error, remedy),
    });
    controller.show('saves');
  }

  #openForPlayer(data: File): void {
    this.#loader.start({ source: { data }, byPlayer: true });
  }

  #loadFailed(error: unknown, request: LoadRequest): void {
    const recoverable = isArcadeError(error) && error.code === 'bad-history';
    const click = () => this.#loader.start({ ...request, recover: true, byPlayer: true });
    const remedy = { label: this.text.get('recover'), part: 'remedy', click };
    this.showError(error, recoverable && this.#controls.includes('menu') ? remedy : undefined);
  }

  #changed(change: Change): void {
    const { session, game, state } = this.#controller;
    for (const side of ['width', 'height'] as const) {
      const cells = String(game[side]);
      const shown = this.getAttribute(side) ?? String(DEFAULT_SIZE);
      if (shown !== cells) this.setAttribute(side, cells);
    }
    const message = describeChange(change, game, state.target, this.text, this.tiles);
    if (message) this.announce(message);
    for (const [type, facts] of eventsFor(change, session, state)) this.emit(type, facts);
    // A listener above may have changed the game again.
    this.emit('game-change', { reason: change.reason, state: this.#controller.state });
  }
}
