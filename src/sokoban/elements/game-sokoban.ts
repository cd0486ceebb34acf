import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { ArcadeElement } from '../../shared/arcade-element.js';
import { readList, readNumber, type NumberRule } from '../../shared/attributes.js';
import { directionIndex, DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { createChild } from '../../shared/define.js';
import { onFileDrop } from '../../shared/input/drop.js';
import { directionOf } from '../../shared/input/key-name.js';
import { Keys } from '../../shared/input/keys.js';
import type { FileData } from '../../shared/loading.js';
import { QUIET_FOCUS } from '../../shared/ui/focus.js';
import { LETTERS } from '../engine/lurd.js';
import { walkRoute } from '../engine/walk-route.js';
import { writeSok } from '../engine/write-sok.js';
import type { SokobanEventMap, SokobanChangeReason, SokobanHint, SokobanState } from '../events.js';
import type { LoadRequest } from '../file-loader.js';
import { GameController } from '../game-controller.js';
import { languages, type TextKey } from '../text/index.js';
import { BoardView } from './board-view.js';
import { commandOf, CONTROLS, COUNTERS, type Command, type Control } from './commands.js';
import { describeChange } from './describe.js';
import type { Extras } from './extras.js';
import { gameStyles } from './game-sokoban.styles.js';
import type { Gesture } from './gestures.js';
import { StatusBar } from './status-bar.js';

const LEVEL: NumberRule = { min: 1, max: Number.MAX_SAFE_INTEGER, fallback: 1 };
/** Within this many moves the extras are fetched ahead, in case the connection is lost later. */
const PREFETCH_PERIOD = 16;

const importExtras = () => import('./extras.js');

/**
 * Sokoban: a squirrel pushes boxes of nuts onto goals.
 *
 * @tag game-sokoban
 * @attr lang - The language. Without it, the nearest `lang` above applies.
 * @fires {CustomEvent<SokobanMoveDetail>} game-move - The squirrel moved. A tap or a drag is one event.
 * @fires {CustomEvent<SokobanStateDetail>} game-undo - A move or a restart was taken back.
 * @fires {CustomEvent<SokobanStateDetail>} game-reset - The level was restarted.
 * @fires {CustomEvent<SokobanLoadDetail>} game-load - Other levels were loaded. `problems` lists those left out.
 * @fires {CustomEvent<SokobanResult>} game-won - A move solved the level. It carries `level`, `moves`, `pushes` and `lurd`.
 * @fires {CustomEvent<SokobanChangeDetail>} game-change - Follows every change of `state`.
 * @fires {CustomEvent<SokobanSaveDetail>} game-save - The player downloaded the game.
 * @fires {CustomEvent<SokobanErrorDetail>} game-error - Something failed. The game is untouched.
 * @slot won - Replaces the heading and counts on the win card.
 * @csspart status-bar - The counters and buttons above the board.
 * @csspart stat - Every counter. Each is also `level`, `moves` or `pushes`.
 * @csspart progress - The bar that shows how many levels are solved.
 * @csspart undo - An undo button. Likewise `redo`, `restart`, `hint`, `menu`, `continue`, `levels`, `saves`, `next`, `copy`, `play`, `stop`, `open`, `download`, `built-in`, `earlier`, `later` and `back`.
 * @csspart board - The window onto the level.
 * @csspart cell - Every cell. Each is also `wall`, `floor` or `outside`.
 * @csspart goal - Every goal.
 * @csspart tile - Every box. It is also `placed` on its goal, `stuck` when it cannot reach one, and `hinted`.
 * @csspart squirrel - The squirrel.
 * @csspart advice - The solver's message.
 * @csspart home - The menu card. Likewise `won`, `level-picker` and `files`.
 * @csspart level-button - A level in the picker.
 * @csspart field - The text field for moves.
 * @cssprop --arcade-board - Background around the level.
 * @cssprop --arcade-cell - Colour of the floor.
 * @cssprop --arcade-wall - Colour of the walls.
 */
export class GameSokoban extends ArcadeElement<TextKey, SokobanEventMap> {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    level: {},
    source: {},
    controls: {},
    ignoreColors: { attribute: 'ignore-colors', type: Boolean },
    file: { attribute: false },
  };

  /** Level text. Without it, a child `<script type="text/plain">` is read, or else the game's own levels. */
  source: string | null = null;

  /** `none`, or any of `level moves pushes progress undo redo restart hint menu`. */
  controls: string | boolean | null = 'all';

  /** Lets any box count on any goal. */
  ignoreColors = false;

  readonly #controller: GameController = new GameController(this, {
    source: () => this.source || this.#inlineLevels(),
    needsFile: (request) => this.#startLoad(request),
    changed: (reason) => this.#changed(reason),
    failed: (error) => this.showError(error),
  });

  readonly #statusBar = createChild('sokoban-status', StatusBar).onRequest(
    ({ command, byPointer }) => {
      if (byPointer) this.focus(QUIET_FOCUS);
      this.#run(command);
    },
  );

  /** @internal */
  protected readonly playfield = createChild('sokoban-board', BoardView).onRequest((gesture) => {
    this.#onGesture(gesture);
  });

  #extras?: Extras;
  #file: Blob | null = null;

  constructor() {
    super('sokoban', languages);
    new Keys(this, this.loadPart, (event) => this.#onKey(event));
    onFileDrop(
      this,
      () => this.#controls.includes('menu') && !this.readOnly,
      (data) => this.#startLoad({ data, byPlayer: true }),
    );
    // The parser may add the inline levels after the element has been connected.
    const watched = { childList: true, subtree: true, characterData: true };
    new MutationObserver(() => this.requestUpdate()).observe(this, watched);
  }

  /**
   * The level in play, from 1. The page may set any, even one that the player has not opened.
   * @default 1
   */
  get level(): number {
    return this.#controller.wantedLevel ?? this.#controller.index + 1;
  }

  set level(value: number | string | null) {
    const controller = this.#controller;
    const level = (controller.wantedLevel = readNumber('level', value, LEVEL));
    if (!controller.set) return;
    controller.sync();
    if (!controller.awaitedLoad) controller.wantedLevel = undefined;
    const index = Math.min(level, controller.set.levels.length) - 1;
    if (index !== controller.index) controller.goTo(index, false);
  }

  /** Set a Blob of levels to load it. A failure comes as `game-error`. */
  get file(): Blob | null {
    return this.#file;
  }

  set file(data: Blob | null) {
    if (data === this.#file) return;
    this.#file = data;
    if (data) this.load(data).catch(() => undefined);
  }

  /** A read-only snapshot of the game. */
  get state(): SokobanState {
    return this.#synced.state;
  }

  /** Steps or pushes, and returns whether anything moved. */
  move(direction: Direction): boolean {
    return this.#synced.move(LETTERS[directionIndex(direction)]);
  }

  /** Takes back a move or a restart, and returns whether anything changed. */
  undo(): boolean {
    return this.#synced.undo();
  }

  /** Reverses an undo, and returns whether anything changed. */
  redo(): boolean {
    return this.#synced.redo();
  }

  /** Starts the level again. */
  restart(): void {
    this.#synced.restart();
  }

  /** Loads a file of levels, or rejects with an `ArcadeError`. */
  load(data: FileData): Promise<void> {
    // A `src` set just before this call must count as the earlier request.
    if (this.hasUpdated) this.#controller.sync();
    return this.#load({ data });
  }

  /** The collection as a `.sok` file, with the moves so far. */
  save(): Blob {
    const { set, index, game } = this.#synced;
    return new Blob([writeSok(set, index, game.lurd)], { type: 'text/plain' });
  }

  /** Shows and gives the next push, or why there is none. `null` if the level is solved, or if the search is stopped or the board changes first. */
  async hint(): Promise<SokobanHint | null> {
    const { game } = this.#synced;
    return (await this.#loadExtras()).assistant.hint(game);
  }

  protected override willUpdate(): void {
    this.#controller.sync();
  }

  protected override render(): TemplateResult {
    const { state, history, facing, screen } = this.#controller;
    const { text, problem } = this;
    const [controls, extras] = [this.#controls, this.#extras];
    const overlay = extras?.screens.render();
    const focused = this.shadowRoot?.activeElement;
    const statusBar = this.#statusBar.show({ state, controls, text });
    // A button that has just been disabled would take the keys with it.
    if (focused?.matches(':disabled')) this.focus(QUIET_FOCUS);
    const playable = !this.readOnly && !overlay;
    const board = this.playfield.show({
      history,
      facing,
      text,
      playable,
      hint: extras?.assistant.push,
    });
    // Without the extras, the problem may be that they did not load.
    const notice =
      problem &&
      (extras?.renderProblem(problem) ??
        html`<p class="plain-notice" part="notice" role="alert">
          ${text.get(problem.error.code) || problem.error.message}
        </p>`);
    statusBar.inert = !!overlay;
    // Under the win card, the final board stays open to a screen reader.
    board.inert = !!overlay && screen !== 'game';
    return this.renderFrame(
      html`<div class="play">${controls.length ? statusBar : nothing}${board}</div>
        ${overlay ?? extras?.assistant.render()}${notice}`,
    );
  }

  get #controls(): readonly Control[] {
    return readList(this.controls, this.readOnly ? COUNTERS : CONTROLS);
  }

  /** The controller, once it has caught up with the page. */
  get #synced(): GameController {
    // The first update also applies properties that were set before the tag was defined.
    if (this.isConnected && !this.hasUpdated && !this.#controller.set) this.performUpdate();
    this.#controller.sync();
    return this.#controller;
  }

  #inlineLevels(): string {
    const text = this.querySelector(':scope > script[type="text/plain"]')?.textContent ?? '';
    // The reader drops the indentation. Without the first break, line 1 is the author's first.
    return text.replace(/^\r?\n/, '').trimEnd();
  }

  #onKey(event: KeyboardEvent): boolean {
    const answer = this.#extras?.onKey(event);
    if (answer !== undefined) return answer;
    const direction = directionOf(event);
    const command = commandOf(event);
    if (direction) {
      this.drawsNextFrame = event.isTrusted;
      this.#step(direction);
    } else if (command && this.#controls.includes(command)) this.#run(command);
    else return false;
    return true;
  }

  #step(direction: Direction): void {
    if (this.#controller.screen !== 'game' || this.move(direction)) return;
    if (this.state.status === 'won') return;
    this.announce(this.text.get('blocked', { direction: this.text.get(direction) }));
  }

  #onGesture(gesture: Gesture): void {
    const { game } = this.#synced;
    const follow = (route?: string) => {
      if (this.#controller.game !== game) return;
      if (route !== undefined) this.#controller.move(route);
      else if (gesture.direction) this.#step(gesture.direction);
      else this.announce(this.text.get('noRoute'));
    };
    const { box, cell } = gesture;
    if (cell === undefined) follow();
    else if (box === undefined) follow(walkRoute(game, cell));
    else if (this.#extras) follow(this.#extras.pushRoute(game, { from: box, to: cell }));
    else {
      this.#loadExtras().then(
        ({ pushRoute }) => follow(pushRoute(game, { from: box, to: cell })),
        () => undefined,
      );
    }
  }

  #run(command: Command): unknown {
    if (command === 'hint') return this.hint().catch(() => undefined);
    return command === 'menu' ? this.#synced.show('home') : this[command]();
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

  #changed(reason: SokobanChangeReason): void {
    const controller = this.#controller;
    const { state, facing, screen, set } = controller;
    const { level, moves, pushes, lurd, status } = state;
    if (!this.#extras && (screen !== 'game' || status === 'won')) {
      this.#loadExtras().catch(() => controller.show('game'));
    } else if (reason === 'move' && moves % PREFETCH_PERIOD === 0) {
      importExtras().catch(() => undefined);
    }
    const assistant = this.#extras?.assistant;
    assistant?.gameChanged();
    const message = describeChange(reason, controller, this.text);
    // A screen reader could not keep up with a playback.
    if (message && (!assistant?.isPlaying || status === 'won')) this.announce(message);

    if (reason === 'move') this.emit('game-move', { direction: DIRECTIONS[facing], state });
    if (reason === 'undo' || reason === 'reset') this.emit(`game-${reason}`, { state });
    if (reason === 'load') this.emit('game-load', { state, problems: set.problems });
    if (status === 'won' && (reason === 'move' || reason === 'redo')) {
      this.emit('game-won', { level, moves, pushes, lurd });
    }
    // A listener above may have changed the game again.
    this.emit('game-change', { reason, state: controller.state });
  }
}
