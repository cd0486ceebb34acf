import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { readNumber, type NumberRule } from '../../shared/attributes.js';
import type { Direction } from '../../shared/core/direction.js';
import { createChild } from '../../shared/define.js';
import { onFileDrop } from '../../shared/input/drop.js';
import { directionOf, keyName } from '../../shared/input/key-name.js';
import { Keys } from '../../shared/input/keys.js';
import type { FileData } from '../../shared/loading.js';
import { QUIET_FOCUS } from '../../shared/ui/focus.js';
import type { Game } from '../engine/game.js';
import type { GameSquareState } from '../events.js';
import { GameController, type Change } from '../game-controller.js';
import type { LoadRequest } from '../page-settings.js';
import { languages } from '../text/index.js';
import { BoardView } from './board-view.js';
import { describeChange } from './describe.js';
import type { Extras } from './extras.js';
import { GameSquareSettings } from './game-square-settings.js';
import { gameStyles } from './game-square.styles.js';
import { renderStatusBar, type Command } from './status-bar.js';

const LEVEL: NumberRule = { min: 1, max: 2 ** 31, fallback: 0 };
const LETTERS: Partial<Record<string, Command>> = { r: 'restart', u: 'undo', z: 'undo', h: 'hint' };
/** The changes that have an event of their own. */
const ACTIONS = ['move', 'undo', 'reset', 'load'];
/** By this turn the extras are fetched ahead, in case the connection is lost later. */
const PREFETCH_TURN = 6;

const importExtras = () => import('./extras.js');
/** For a failure that the player has already been shown. */
const ignore = () => undefined;

/**
 * Square: reach the finish while the world closes in.
 *
 * @tag game-square
 * @attr lang - The language. Without it, the nearest `lang` above applies.
 * @fires {CustomEvent<GameSquareMoveDetail>} game-move - A turn was played.
 * @fires {CustomEvent<GameSquareStateDetail>} game-undo - A turn, a restart or the player's load was taken back.
 * @fires {CustomEvent<GameSquareStateDetail>} game-reset - A level began, or began again.
 * @fires {CustomEvent<GameSquareLoadDetail>} game-load - Levels were loaded. `problems` lists any that were left out.
 * @fires {CustomEvent<GameSquareResult>} game-won - The player reached the finish.
 * @fires {CustomEvent<GameSquareResult>} game-over - The player was caught.
 * @fires {CustomEvent<GameSquareChangeDetail>} game-change - Follows every change of `state`.
 * @fires {CustomEvent<GameSquareErrorDetail>} game-error - Something failed. The game is untouched.
 * @slot won - Replaces the heading and turn count on the win card.
 * @slot over - Replaces the heading and advice on the card for being caught.
 * @csspart status-bar - The counters and buttons above the board.
 * @csspart stat - Every counter. Each is also `level`, `turns` or `best`.
 * @csspart stat-label - The name of a counter.
 * @csspart stat-value - The number in a counter.
 * @csspart undo - An undo button. Likewise `restart`, `hint`, `menu`, `continue`, `next`, `open` and `back`.
 * @csspart saves - The button that opens the level picker, where progress and files are.
 * @csspart board - The board.
 * @csspart cell - Every cell, with or without a tile.
 * @csspart tile - Every tile. Each is also `floor`, `cracked`, `finish`, `switch`, `door`, `open-door` or `fallen`.
 * @csspart player - The player.
 * @csspart enemy - Every enemy.
 * @csspart preview - The arrow of an enemy's next step.
 * @csspart arrow - The arrow of a hint.
 * @csspart home - The menu card. Likewise `won`, `over` and `levels`.
 * @csspart level-button - A level in the picker. One that has been won is also `solved`.
 * @csspart progress - The bar of levels won.
 * @cssprop --arcade-board - Background of the board, which is the void.
 * @cssprop --arcade-cell - Colour of the floor.
 * @cssprop --arcade-player - Colour of the player.
 * @cssprop --arcade-enemy - Colour of enemies and their arrows.
 * @cssprop --arcade-finish - Colour of the finish.
 * @cssprop --arcade-door - Colour of doors and their buttons.
 */
export class GameSquare extends GameSquareSettings {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    level: {},
    file: { attribute: false },
  };

  readonly #controller: GameController = new GameController(this, {
    changed: (change, before) => this.#changed(change, before),
    needsLevels: (request) => void this.#load(request).catch(ignore),
  });

  /** @internal */
  protected readonly playfield = createChild('square-board', BoardView).onRequest((direction) => {
    this.#play(direction);
  });

  #extras?: Extras;
  #file: Blob | null = null;

  constructor() {
    super('square', languages);
    new Keys(this, this.loadPart, (event) => this.#onKey(event));
    onFileDrop(
      this,
      () => !this.readOnly,
      (from) => void this.#load({ kind: 'file', from, byPlayer: true }).catch(ignore),
    );
    // Inline levels come after the element is made, if its script ran before the parser got here.
    const everything = { childList: true, subtree: true, characterData: true };
    new MutationObserver(() => this.requestUpdate()).observe(this, everything);
  }

  /**
   * The level, from 1. It follows the player. A number past the end gives the last level.
   * @default 1
   */
  get level(): number {
    return this.#controller.level;
  }

  set level(value: number | string | null) {
    this.#controller.setPageLevel(readNumber('level', value, LEVEL));
    // Lit would miss `level = 1` on the day's board, whose number is 1 too.
    this.requestUpdate();
  }

  /** Set a Blob of level text to load it. A failure comes as `game-error`. */
  get file(): Blob | null {
    return this.#file;
  }

  set file(data: Blob | null) {
    if (data === this.#file) return;
    this.#file = data;
    if (data) this.load(data).catch(ignore);
  }

  /** A read-only snapshot of the game. */
  get state(): GameSquareState {
    return this.#synced.state;
  }

  /** Plays a turn, and returns whether the step was allowed. */
  move(direction: Direction): boolean {
    return this.#synced.move(direction);
  }

  /** Takes back a turn, or a restart that no turn has followed. Returns whether anything changed. */
  undo(): boolean {
    return this.#synced.undo();
  }

  /** Starts the level again. */
  restart(): void {
    this.#synced.start();
  }

  /** Loads a file of levels, or rejects with an `ArcadeError` if none of them can be played. */
  load(data: FileData): Promise<void> {
    // A `src` set just before this call must count as the earlier request.
    if (this.hasUpdated) this.#controller.sync();
    return this.#load({ kind: 'file', from: data });
  }

  /** Shows and announces the next step of a win, and gives it. `null` if none is found, or if the board changes first. */
  async hint(): Promise<Direction | null> {
    const { game } = this.#synced;
    return (await this.#loadExtras()).assistant.hint(game);
  }

  protected override willUpdate(): void {
    this.#controller.sync();
  }

  protected override render(): TemplateResult {
    const { state, game, screen, awaitedLoad } = this.#controller;
    const { text, problem, readOnly, noPreview } = this;
    const extras = this.#extras;
    const overlay = extras?.screens.render();
    const board = this.playfield.show({
      game,
      text,
      noPreview,
      playable: !readOnly && !overlay,
      waiting: !!awaitedLoad && !game.turns,
      extra: extras?.assistant.render(),
    });
    // Under a result, the final board stays open to a screen reader.
    board.inert = !!overlay && screen !== 'game';
    // Without the extras, the problem is that they did not load.
    const notice =
      problem &&
      (extras?.renderProblem(problem) ??
        html`<p class="plain-notice" part="notice" role="alert">
          ${text.get(problem.error.code) || problem.error.message}
        </p>`);
    const statusBar = renderStatusBar(state, text, !!overlay, readOnly ? undefined : this.#click);
    return this.renderFrame(
      html`<div class="play">${statusBar}${board}</div>
        ${extras?.assistant.renderRemark()}${overlay}${notice}`,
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
    if (this.#extras?.screens.onKey(event)) return true;
    const direction = directionOf(event);
    const command = LETTERS[keyName(event)];
    if (direction) this.#play(direction);
    else if (command) this.#run(command);
    return !!(direction ?? command);
  }

  readonly #click = (command: Command, event: MouseEvent): void => {
    // A click from the keyboard has no count.
    if (event.detail) this.focus(QUIET_FOCUS);
    this.#run(command);
    // The button is about to be disabled, and would take the focus with it.
    if (command === 'undo' && !event.detail && !this.state.canUndo) this.focus();
  };

  /** The player's step, by key, swipe or tap. */
  #play(direction: Direction): void {
    const { screen, game } = this.#controller;
    if (this.readOnly || screen !== 'game' || game.status !== 'playing') return;
    if (this.move(direction)) return;
    this.announce(this.text.get('blocked', { direction: this.text.get(direction) }));
  }

  #run(command: Command): void {
    if (command === 'menu') this.#synced.show('home');
    else if (command === 'hint') this.hint().catch(ignore);
    else this[command]();
  }

  async #load(request: LoadRequest): Promise<void> {
    const controller = this.#controller;
    controller.awaitedLoad = request;
    try {
      await (await this.#loadExtras()).load(request);
    } finally {
      if (controller.awaitedLoad === request) controller.awaitedLoad = undefined;
      this.requestUpdate();
    }
  }

  async #loadExtras(): Promise<Extras> {
    const { Extras } = await this.loadPart(importExtras());
    const open = (from: Blob) => this.#load({ kind: 'file', from, byPlayer: true }).catch(ignore);
    return (this.#extras ??= new Extras(this, this.#controller, open));
  }

  #changed(change: Change, before?: Game): void {
    const controller = this.#controller;
    const { game, state, screen } = controller;
    const { reason, ...facts } = change;
    const { level, seed, turns } = state;
    const ended = game.status !== 'playing';
    if (!this.#extras && (screen !== 'game' || ended)) {
      this.#loadExtras().catch(() => controller.show('game'));
    } else if (turns === PREFETCH_TURN) {
      importExtras().catch(ignore);
    }
    const message = describeChange(change, game, before, level, this.text, this.noPreview);
    if (message) this.announce(message);
    if (ACTIONS.includes(reason)) this.emit(`game-${reason}`, { ...facts, state });
    if (ended && reason === 'move') this.emit(`game-${game.status}`, { level, seed, turns });
    // A listener above may have changed the game again.
    this.emit('game-change', { reason, state: controller.state });
  }
}
