import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { onFileDrop } from '../../shared/input/drop.js';
import { directionOf, keyName } from '../../shared/input/key-name.js';
import { Keys } from '../../shared/input/keys.js';
import type { FileData } from '../../shared/loading.js';
import { QUIET_FOCUS } from '../../shared/ui/focus.js';
import { readChoice } from '../choices.js';
import { builtInCourse } from '../course.js';
import type { RunnerChangeReason, RunnerState } from '../events.js';
import type { LoadRequest } from '../file-loader.js';
import { GameController } from '../game-controller.js';
import { MAP_NAMES, type MapName } from '../maps/index.js';
import { dusk, smile } from '../scene/first-looks.js';
import { Sound } from '../sound/sound.js';
import { languages } from '../text/index.js';
import type { Extras } from './extras.js';
import { GameRunnerSettings } from './game-runner-settings.js';
import { gameStyles } from './game-runner.styles.js';
import { inlineMap } from './inline-map.js';
import { JumpButton } from './jump-button.js';
import { restorePreferences, savePreferences } from './remembered-preferences.js';
import { Stage } from './stage.js';
import { paintStatusBar, percentOf, renderStatusBar, type Command } from './status-bar.js';

const KEY_COMMANDS: Partial<Record<string, Command>> = { r: 'restart', m: 'music', escape: 'menu' };
const EVENT_REASONS = ['won', 'over', 'reset', 'load'];
/** By this attempt, or the player's first, the extras are fetched ahead in case the connection is lost. */
const PREFETCH_ATTEMPT = 8;

const importExtras = () => import('./extras.js');
const ignore = () => undefined;

/**
 * A one-button runner that plays plain-text maps.
 *
 * @tag game-runner
 * @attr lang - The language. Without it, the nearest `lang` above applies.
 * @fires {CustomEvent<RunnerStateDetail>} game-won - The player reached the finish.
 * @fires {CustomEvent<RunnerStateDetail>} game-over - The player crashed.
 * @fires {CustomEvent<RunnerStateDetail>} game-reset - The player or the page restarted the map.
 * @fires {CustomEvent<RunnerStateDetail>} game-load - Another map was opened.
 * @fires {CustomEvent<RunnerChangeDetail>} game-change - Follows every change of `state` but the steps of a run.
 * @fires {CustomEvent<RunnerErrorDetail>} game-error - Something failed. The game is untouched.
 * @slot won - Replaces the heading and summary on the win card.
 * @slot over - Replaces the heading and summary on the crash card.
 * @csspart status-bar - The counters and buttons above the board.
 * @csspart stat - Every counter. Each is also `time`, `attempts` or `best`.
 * @csspart stat-label - The name of a counter.
 * @csspart stat-value - The number in a counter.
 * @csspart progress - The progress bar.
 * @csspart progress-value - Its filled share.
 * @csspart board - The canvas.
 * @csspart prompt - The line of text over the canvas.
 * @csspart play - The play button. Likewise `pause`, `restart`, `music`, `menu`, `continue`, `retry`, `next`, `show-me`, `settings`, `open` and `done`.
 * @csspart home - The menu card. Likewise `won`, `over` and `settings-card`.
 * @csspart field - A list or a checkbox in the settings.
 */
export class GameRunner extends GameRunnerSettings {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    map: {},
    file: { attribute: false },
  };

  readonly #controller: GameController = new GameController(this, {
    changed: (reason) => this.#changed(reason),
    failed: (error) => this.showError(error),
    needsSource: (url) => this.#startLoad({ url }),
  });

  readonly #stage: Stage = new Stage({
    tick: (now) => {
      this.#controller.advance(now);
      paintStatusBar(this.renderRoot, this.#controller.state, this.text);
    },
    view: () => {
      const { course, status, play, state } = this.#controller;
      const { run, previousY, between, checkpoints } = play;
      return {
        map: course.map,
        status,
        run,
        previousY,
        between,
        checkpoint: this.practice ? checkpoints.latest : undefined,
        label: play.script ? '' : this.text.get('attempt', { value: state.attempts }),
        backdrop: this.#extras?.backdrops[this.background] ?? dusk,
        skin: this.#extras?.skins[this.skin] ?? smile,
      };
    },
    rested: () => this.#sound.setActive(false),
  });

  /** @internal */
  protected readonly playfield: HTMLElement = this.#stage.canvas;

  readonly #button = new JumpButton(this, this.#controller);
  readonly #sound: Sound = new Sound(this, this.loadPart, this.#stage.scene.entities);
  /** An inline map can arrive after the tag, while the page is still being parsed. */
  readonly #children = new MutationObserver(() => this.#readInlineMap());
  #inlineMap: string | null = null;
  #extras?: Extras;
  #file: Blob | null = null;

  constructor() {
    super('runner', languages);
    new Keys(this, this.loadPart, (event) => this.#onKey(event));
    onFileDrop(
      this,
      () => !this.readOnly,
      (data) => this.#startLoad({ data, byPlayer: true }),
    );
    this.playfield.onpointerdown = (event) => {
      if (event.button || this.readOnly) return;
      this.focus(QUIET_FOCUS);
      this.#sound.allowed ||= event.isTrusted;
      this.#button.press(event.pointerId);
    };
    // A touch counts as a gesture only when it ends, and a card's button has no other way to say so.
    for (const type of ['pointerup', 'click']) {
      this.addEventListener(type, ({ isTrusted }) => {
        this.#sound.allowed ||= isTrusted;
        this.#wakeSound();
      });
    }
  }

  /**
   * A built-in map: `first-steps`, `hopscotch`, `springboard`, `rooftops`, `thicket` or `gauntlet`. It follows the menu, and is `null` on a custom map.
   * @default first-steps
   */
  get map(): MapName | null {
    const { course, pageMap } = this.#controller;
    return this.hasUpdated || !course.name ? course.name : (pageMap ?? course.name);
  }

  set map(value: string | null) {
    const controller = this.#controller;
    const name = readChoice('map', value, MAP_NAMES);
    if (!this.hasUpdated) controller.pageMap = value ? name : undefined;
    else if (value !== controller.course.name) {
      controller.pageMap = value ? name : undefined;
      // The page may ask again for the map that the player has since left.
      if (this.#synced.course.name !== name && value) controller.open(builtInCourse(name));
    }
  }

  /** Set a Blob of map text to load it. A failure comes as `game-error`. */
  get file(): Blob | null {
    return this.#file;
  }

  set file(data: Blob | null) {
    if (data === this.#file) return;
    this.#file = data;
    if (data) this.load(data).catch(ignore);
  }

  /** A read-only snapshot of the game. */
  get state(): RunnerState {
    return this.#synced.state;
  }

  /** Begins an attempt, or goes on after a pause. In practice mode, an attempt begins at the last checkpoint. */
  start(): void {
    this.#synced.start();
  }

  /** Pauses a run. */
  pause(): void {
    this.#synced.pause();
  }

  /** Begins a new attempt from the start of the map, at once. */
  restart(): void {
    this.#synced.restart();
  }

  /** Loads a map file, or rejects with an `ArcadeError`. */
  load(data: FileData): Promise<void> {
    // A `src` set just before this call must count as the earlier request.
    if (this.hasUpdated) this.#sync();
    return this.#load({ data });
  }

  /** Plays a winning run for the player to watch. Gives `false` if there is none, or if the map changes first. */
  async showMe(): Promise<boolean> {
    const { course } = this.#synced;
    return (await this.#loadExtras()).guide.show(course);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#readInlineMap();
    this.#stage.connect();
    this.#button.follow();
  }

  override disconnectedCallback(): void {
    this.#controller.pause();
    super.disconnectedCallback();
    this.#children.disconnect();
    this.#stage.disconnect();
    this.#sound.close();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#sync();
    const { store, course, status } = this.#controller;
    if (this.hasUpdated) savePreferences(this, store, changed);
    else restorePreferences(this, store);
    const needsExtras =
      course.finishable === null ||
      status === 'over' ||
      status === 'won' ||
      this.background !== 'dusk' ||
      this.skin !== 'smile';
    // A failure is a problem on show, so this does not ask for ever.
    if (needsExtras && !this.#extras && !this.problem) this.#loadExtras().catch(ignore);
  }

  protected override render(): TemplateResult {
    const { state } = this.#controller;
    const { text, muted, readOnly, problem } = this;
    const overlay = this.#extras?.screens.render();
    const prompt = !overlay && this.#promptFor(state);
    const covered = !!overlay;
    this.playfield.ariaLabel = text.get('board');
    // After a crash the board stays open, for a tap to retry.
    this.playfield.inert = !!this.#extras?.screens.menu;
    // Without the extras, the problem is shown plainly.
    const notice =
      problem &&
      (this.#extras?.renderProblem(problem) ??
        html`<p class="plain-notice" part="notice" role="alert">
          ${text.get(problem.error.code) || problem.error.message}
        </p>`);
    const run = (command: Command, { detail }: MouseEvent) => {
      // A button pressed by keyboard keeps its focus, unless Space is needed for jumping next.
      if (detail || command === 'play' || command === 'restart') this.focus(QUIET_FOCUS);
      this.#run(command);
    };
    return this.renderFrame(
      html`<div class="play">
          ${renderStatusBar({ state, text, muted, readOnly, covered, run })}
          <div class="stage ${readOnly ? 'still' : ''}">
            ${this.playfield}${prompt ? html`<p part="prompt">${prompt}</p>` : ''}
          </div>
        </div>
        ${overlay}${notice}`,
    );
  }

  protected override updated(): void {
    paintStatusBar(this.renderRoot, this.#controller.state, this.text);
    this.#wakeSound();
    this.#stage.refresh();
  }

  /** The controller, once it has caught up with the page. */
  get #synced(): GameController {
    // The first update also applies properties that were set before the tag was defined.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.#sync();
    return this.#controller;
  }

  #sync(): void {
    this.#controller.sync(this.source ?? (this.hasUpdated ? this.#inlineMap : inlineMap(this)));
  }

  #readInlineMap(): void {
    this.#inlineMap = inlineMap(this);
    this.requestUpdate();
  }

  #promptFor({ status, showing, finishable }: RunnerState): string | false {
    const { text } = this;
    if (finishable === false) return text.get('unfinishable');
    if (status !== 'playing')
      return !this.readOnly && text.get(status === 'paused' ? status : 'ready');
    return showing ? text.get('showMe') : this.practice && text.get('practice');
  }

  #wakeSound(): void {
    if (this.#controller.status === 'playing' && this.isConnected) this.#sound.setActive(true);
  }

  #onKey(event: KeyboardEvent): boolean {
    this.#sound.allowed ||= event.isTrusted;
    const screenAnswer = this.#extras?.screens.onKey(event);
    if (screenAnswer !== undefined) return screenAnswer;
    const name = keyName(event);
    const direction = directionOf(event);
    const pauseKey = this.#controller.status === 'playing' ? 'pause' : 'play';
    const command = name === 'p' ? pauseKey : KEY_COMMANDS[name];
    const onButton = (event.composedPath()[0] as Element).matches?.('button:not([part~=retry])');
    const jumps = direction === 'up' || name === ' ';
    // A key still held from a run must not press the button of the card that has taken the focus.
    if (!event.repeat) {
      if (name === ' ' && onButton) return false;
      if (jumps) this.#button.press(event.code);
      else if (command && !direction) this.#run(command);
    }
    // A slip onto the next arrow must not scroll the game away.
    return jumps || !!direction || !!command;
  }

  #run(command: Command): void {
    if (command === 'music') this.muted = !this.muted;
    else if (command !== 'menu') this[command === 'play' ? 'start' : command]();
    else {
      this.pause();
      this.#loadExtras().then(({ screens }) => screens.open('home'), ignore);
    }
  }

  async #load(request: LoadRequest): Promise<void> {
    this.#controller.awaitedLoad = request;
    return (await this.#loadExtras()).load(request);
  }

  /** For a load that nobody waits for. Its failure is shown all the same. */
  #startLoad(request: LoadRequest): void {
    this.#load(request).catch(ignore);
  }

  async #loadExtras(): Promise<Extras> {
    const { Extras } = await this.loadPart(importExtras());
    return (this.#extras ??= new Extras(this, this.#controller));
  }

  #changed(reason: RunnerChangeReason): void {
    const { state } = this.#controller;
    const { text } = this;
    this.#button.follow();
    this.#wakeSound();
    this.requestUpdate();
    if (this.#sound.allowed || state.attempts > PREFETCH_ATTEMPT) importExtras().catch(ignore);
    if (reason === 'won' || reason === 'over') {
      this.announce(text.get(reason, percentOf(state.progress)));
    } else if (reason === 'start' || reason === 'reset') {
      this.announce(text.get('attempt', { value: state.attempts }));
    } else if (reason === 'load') this.announce(text.get('loaded'));
    else if (reason === 'pause' && !this.problem) this.announce(text.get('paused'));
    if (EVENT_REASONS.includes(reason)) this.emit(`game-${reason}`, { state });
    // A listener above may have changed the game again.
    this.emit('game-change', { reason, state: this.#controller.state });
  }
}
