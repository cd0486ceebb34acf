import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { ArcadeController, Change, Listener } from './arcade-controller.js';
import type { ExtrasMethods } from './arcade-extras.js';
import { readControls } from './attributes.js';
import type { ErrorCode } from './core/error.js';
import { FrameElement } from './frame-element.js';
import { onFileDrop } from './input/drop.js';
import { Keys, type KeyboardMode } from './input/keys.js';
import { ignore, type FileData, type LoadRequest } from './loading.js';
import type { Languages } from './text/translator.js';

/** The changes that have an event of their own. */
const ACTIONS = ['move', 'undo', 'reset', 'load'];
/** After this many changes the extras are fetched ahead, in case the connection is lost later. */
const PREFETCH_PERIOD = 8;

interface GameDefinition<Key extends string, Extras> {
  /** The `game` of its events. */
  name: string;
  languages: Languages<Key | ErrorCode>;
  /** The names that `controls` takes. `readonly` leaves only the counters. */
  counters: readonly string[];
  commands: readonly string[];
  importExtras(): Promise<{ Extras: new (element: never) => Extras }>;
}

/**
 * What every game's element does: joins a controller to the page, loads files, takes keys, and
 * fetches the extras when they are needed.
 *
 * @fires game-reset - A game or a level began, or began again.
 * @fires game-load - A file, or other levels from the page, took the game's place.
 * @fires game-change - Follows every change of `state`, with its `reason`.
 * @fires game-error - Something failed. The game is untouched.
 * @slot won - Replaces the heading and summary on the win card.
 * @csspart status-bar - The counters and buttons above the board.
 * @csspart stat - Every counter.
 * @csspart stat-label - The name of a counter.
 * @csspart stat-value - The number in a counter.
 * @csspart board - The board.
 * @csspart restart - A restart button. Likewise `menu`, `continue`, `back` and `open`.
 */
export abstract class ArcadeElement<
  Key extends string = string,
  Events = unknown,
  Controller extends ArcadeController = ArcadeController,
  Extras extends ExtrasMethods = ExtrasMethods,
> extends FrameElement<Key, Events> {
  static override properties: PropertyDeclarations = {
    controls: {},
    keyboard: {},
    readOnly: { attribute: 'readonly', type: Boolean },
    src: {},
    storageKey: { attribute: 'storage-key' },
    noStorage: { attribute: 'no-storage', type: Boolean },
    file: { attribute: false },
  };

  /** `all`, `none`, or the names of the counters and buttons to show. A hidden button's key is off too. */
  controls: string | boolean | null = 'all';

  /** With `page`, keys also reach the visible game last used while no control has focus. */
  keyboard: KeyboardMode = 'focus';

  /** Ignores the player and lets the page scroll. Methods still work. */
  readOnly = false;

  /** URL of a file to open when there is no stored game to resume. */
  src: string | null = null;

  /** Names this game's own place in storage, for its game in progress, saves and bests. */
  storageKey: string | null = null;

  /** Neither reads nor writes browser storage. */
  noStorage = false;

  /** @internal */
  protected abstract readonly controller: Controller;
  /** @internal */
  protected extras?: Extras;
  /** @internal What `controls` and `readonly` leave. */
  protected shown: readonly string[] = [];
  /** @internal For the controller. */
  protected readonly listener: Listener = {
    changed: (change) => this.#report(change),
    needsFile: (request) => void this.loadFile(request).catch(ignore),
  };

  readonly #definition: GameDefinition<Key, Extras>;
  #file: Blob | null = null;
  #changes = 0;

  /** @internal */
  constructor(definition: GameDefinition<Key, Extras>) {
    super(definition.name, definition.languages);
    this.#definition = definition;
    new Keys(this, this.loadPart, (event) => this.extras?.onKey(event) ?? this.onKey(event));
    onFileDrop(
      this,
      () => this.shown.includes('menu'),
      (data) => this.listener.needsFile({ data, byPlayer: true }),
    );
  }

  /** Set a Blob to load it. A failure comes as `game-error`. */
  get file(): Blob | null {
    return this.#file;
  }

  set file(data: Blob | null) {
    if (data === this.#file) return;
    this.#file = data;
    if (data) this.load(data).catch(ignore);
  }

  /** A read-only snapshot of the game. */
  get state(): Controller['state'] {
    return this.synced.state;
  }

  /** Loads a file, or rejects with an `ArcadeError` and leaves the game as it is. */
  load(data: FileData): Promise<void> {
    return this.loadFile({ data });
  }

  /** Starts again. */
  restart(): void {
    this.synced.restart();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { counters, commands } = this.#definition;
    if (changed.has('controls') || changed.has('readOnly')) {
      this.shown = readControls(
        this.controls,
        this.readOnly ? counters : [...counters, ...commands],
      );
    }
    this.controller.sync();
  }

  /** @internal Returns whether the key belongs to the game. */
  protected abstract onKey(event: KeyboardEvent): boolean;

  /** @internal Reacts to a change, before the page hears of it. Gives what a screen reader should say. */
  protected abstract onChange(change: Change): string;

  /** @internal The controller, once it has caught up with the page. */
  protected get synced(): Controller {
    // The first update also applies properties that were set before the tag was defined.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.controller.sync();
    return this.controller;
  }

  /** @internal */
  protected async loadExtras(): Promise<Extras> {
    const { Extras } = await this.loadPart(this.#definition.importExtras());
    return (this.extras ??= new Extras(this as never));
  }

  /** @internal */
  protected async loadFile(request: LoadRequest): Promise<void> {
    const { controller } = this;
    // A `src` set just before must count as the earlier request.
    if (this.hasUpdated) controller.sync();
    controller.awaitedLoad = request;
    try {
      await (await this.loadExtras()).load(request);
    } finally {
      if (controller.awaitedLoad === request) controller.awaitedLoad = undefined;
      this.requestUpdate();
    }
  }

  /** @internal `overlay` covers the game, and `remark` lies on it. */
  protected renderGame(statusBar: HTMLElement, stage: unknown, overlay: unknown, remark?: unknown) {
    const { problem } = this;
    // Without the extras, the problem may be that they did not load.
    const notice =
      problem &&
      (this.extras?.renderProblem(problem) ??
        html`<p class="plain-notice" part="notice" role="alert">
          ${this.text.get(problem.error.code) || problem.error.message}
        </p>`);
    statusBar.inert = !!overlay;
    // Under a result, the board stays open: to a screen reader, and to a tap that retries.
    this.playfield.inert = !!overlay && !/game|won/.test(this.controller.screen);
    return this.renderFrame(
      html`<div class="play">${this.shown.length ? statusBar : nothing}${stage}</div>
        ${overlay ?? remark}${notice}`,
    );
  }

  #report(change: Change): void {
    const { controller } = this;
    const { state, screen } = controller;
    const { reason, facts } = change;
    const outcomes = (['won', 'over'] as const).filter((outcome) => change[outcome]);
    const result = outcomes.length ? controller.result : undefined;
    this.requestUpdate();
    if (!this.extras && (screen !== 'game' || /won|over/.test(state.status))) {
      this.loadExtras().catch(() => controller.show('game'));
    } else if (++this.#changes % PREFETCH_PERIOD === 0) {
      this.#definition.importExtras().catch(ignore);
    }
    const message = this.onChange(change);
    if (message) this.announce(message);
    if (ACTIONS.includes(reason)) this.emit(`game-${reason}`, { ...facts, state });
    for (const outcome of outcomes) this.emit(`game-${outcome}`, result);
    // A listener above may have changed the game again.
    this.emit('game-change', { reason, state: controller.state });
  }
}
