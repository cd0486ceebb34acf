import { html, LitElement, type CSSResult, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { FLAG, readControls, warnOfUnknownControls, withoutHyphens } from './attributes.js';
import {
  runCommand,
  type CommandMap,
  type CommonChange,
  type CommonCommand,
  SCREEN_NAMES,
  type ScreenName,
} from './controller/commands.js';
import type { Controller } from './controller/controller.js';
import { ArcadeError, ignore } from './core/error.js';
import type { Emitted } from './events.js';
import { FeatureSet } from './features/feature-set.js';
import type { Feature, OpenCommand, Slot } from './features/feature.js';
import { buttonFor } from './features/offer.js';
import type { FileData, LoadRequest } from './files/load-request.js';
import type { GameDefinition, GameTypes, HostOf } from './game-definition.js';
import { onFileDrop } from './input/drop.js';
import { fenceGestures } from './input/gesture-fence.js';
import { Keys, type KeyboardMode } from './input/keys.js';
import { TapGuard } from './input/tap-guard.js';
import type { PageReader } from './source/page.js';
import { Source } from './source/source.js';
import { Autosave, Store, type StorageTrouble } from './storage/index.js';
import { COMMON_WORDS } from './text/en.js';
import type { Messages, Text } from './text/text.js';
import { Translator } from './text/translator.js';
import { Dialogs } from './ui/dialogs.js';
import { firstControl, FocusKeeper, QUIET_FOCUS, slottedField } from './ui/focus.js';
import { frameTemplate } from './ui/frame.js';
import { gameSheet } from './ui/game.styles.js';
import { ANIMATIONS, type AnimationName } from './ui/motion.js';
import { Notices } from './ui/notices.js';
import { applyStyles, createStyledRoot } from './ui/styled-root.js';
import type { CommandDetail } from './ui/view.js';

type ListenerMethod<Events> = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/**
 * What every game's element has: the common attributes and methods, the frame, and the wiring
 * between its controller, its features and the page.
 *
 * @attr lang - The language. Without it, the nearest `lang` above applies.
 * @fires game-reset - A game or a level began, or began again.
 * @fires game-load - A file, or other levels from the page, took the game's place.
 * @fires game-change - Follows every change of `state`, with its `reason`.
 * @fires game-error - Something failed. The game is untouched.
 * @fires game-data - What `exportData()` gives has changed. At most twice a second while the game is played.
 * @slot won - Replaces the heading and summary on the win card.
 * @csspart frame - The box around the whole game.
 * @csspart status-bar - The counters and buttons above the board.
 * @csspart stat - Every counter.
 * @csspart stat-label - The name of a counter.
 * @csspart stat-value - The number in a counter.
 * @csspart best - The counter of the best result.
 * @csspart board - The board.
 * @csspart button - Every button.
 * @csspart primary - The main button of a card or menu.
 * @csspart restart - A restart button.
 * @csspart menu - A button that opens the menu.
 * @csspart continue - A button that returns to the game.
 * @csspart back - A button that returns to the menu.
 * @csspart open - The button that opens a file.
 * @csspart backup - The button that opens the backup screen.
 * @csspart backup-menu - The backup screen.
 * @csspart help - The button that opens "How to play".
 * @csspart how-to-play - The "How to play" screen.
 * @csspart settings - The button that opens the settings.
 * @csspart settings-card - The settings screen.
 * @csspart caption - A line of text under the board.
 * @csspart first-line - The caption that a newcomer sees until the first move.
 * @csspart download - A download button.
 * @csspart overlay - The layer behind a card. Behind a menu it veils the game.
 * @csspart card - Every card.
 * @csspart card-title - A card's heading.
 * @csspart card-text - The line under a card's heading.
 * @csspart home - The menu card.
 * @csspart result - A card that shows a win or a loss.
 * @csspart won - The win card.
 * @csspart hide-result - The button that puts a result card away.
 * @csspart show-result - The button that brings a result card back.
 * @csspart notice - The error message.
 * @csspart dismiss - The button that closes the error message.
 * @cssprop --arcade-background - Colour of the frame and cards.
 * @cssprop --arcade-surface - Colour of buttons, counters and fields.
 * @cssprop --arcade-text - Colour of text and icons.
 * @cssprop --arcade-muted-text - Colour of labels and details.
 * @cssprop --arcade-accent - Colour of main buttons and the focus ring.
 * @cssprop --arcade-accent-text - Colour of text on the accent.
 * @cssprop [--arcade-font=system-ui, sans-serif] - Font family.
 * @cssprop [--arcade-radius=16px] - Roundness of corners. Give it in pixels: an em would differ from piece to piece.
 * @cssprop [--arcade-board-max-height=70svh] - The most height the board takes, as a length.
 */
export abstract class GameElement<G extends GameTypes, TextKey extends string> extends LitElement {
  /** @internal So that the platform's own `focus()`, a dialog and a test tool all reach the board. */
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  /** @internal */
  static override get observedAttributes(): string[] {
    return super.observedAttributes.flatMap((name) => [...new Set([name, withoutHyphens(name)])]);
  }

  // On a game's own element, an event has that game's detail and not that of any game.
  declare addEventListener: ListenerMethod<G['events']> & HTMLElement['addEventListener'];
  declare removeEventListener: ListenerMethod<G['events']> & HTMLElement['removeEventListener'];

  /** `all`, `none`, or the names of the counters and buttons to show. A hidden button's key is off too. */
  @property() controls: string | boolean | null = 'all';

  /** With `page`, keys also reach the game that is most in view, unless a field or a widget of the page needs them. */
  @property() keyboard: KeyboardMode = 'focus';

  /** Ignores the player and lets the page scroll. Methods still work. */
  @property({ attribute: 'readonly', type: Boolean, converter: FLAG }) readOnly = false;

  /** URL of a file to open. A stored game resumes at once, and gives way only if the file has changed. */
  @property() src: string | null = null;

  /** Gives this game records of its own in storage: its game in progress, saves and bests. */
  @property({ attribute: 'storage-key' }) storageKey: string | null = null;

  /** Neither reads nor writes browser storage. */
  @property({ attribute: 'no-storage', type: Boolean, converter: FLAG }) noStorage = false;

  /** Leaves out the cards for a win and a loss. Events still fire. */
  @property({ attribute: 'no-cards', type: Boolean, converter: FLAG }) noCards = false;

  /** `auto` follows the player's system. */
  @property() theme: 'auto' | 'light' | 'dark' = 'auto';

  /** `normal`, `fast` or `off`. The player's own setting beats it, and so does their system's reduced motion. */
  @property() animation: AnimationName = 'normal';

  /** Replaces any text, by key. */
  @property({ attribute: false }) strings: Messages<TextKey> | null = null;

  /** Level text or a position, in each game's own form. */
  abstract source: string | null;

  /** @internal */
  protected abstract readonly controller: Controller<G> & G['model'];
  /** @internal The one map from what is asked to who does it. */
  protected abstract readonly commands: CommandMap<G['command']>;
  /** @internal */
  protected readonly store: Store<G['game'], G['file']>;
  /** @internal Where the game comes from. */
  protected gameSource!: Source<G>;
  /** @internal */
  protected autosave!: Autosave<G['game'], G['file']>;
  /** @internal What `controls` and `readonly` leave. */
  protected shown: readonly G['control'][] = [];
  /** @internal All that a feature sees of this element. */
  protected readonly featureHost: HostOf<G, string>;

  @query('.frame', true) private frame?: HTMLElement | null;
  @query('.play > .stage') private board?: HTMLElement | null;

  readonly #definition: GameDefinition<G>;
  #features!: FeatureSet<G['change'] | CommonChange>;
  #translator!: Translator<TextKey>;
  readonly #notices = new Notices(
    this,
    () => this.#text,
    (error) => this.#fire('game-error', { error }),
  );
  readonly #dialogs = new Dialogs();
  readonly #keys = new Keys(
    this,
    (event) => this.#features.onKey(event),
    () => this.#dialogs.name,
  );
  readonly #focusKeeper = new FocusKeeper(this, this.#dialogs, () => this.#keys.comeFromPage);
  #file: Blob | null = null;
  #importError: unknown = null;
  #hasOverlay = false;
  /** The page has opened the menu, which then works even if `controls` hides it. */
  #lendsMenu = false;
  #drawsWithNextFrame = false;

  /** @internal */
  constructor(definition: GameDefinition<G>) {
    super();
    this.#definition = definition;
    this.renderOptions.creationScope = definition.children;
    this.store = new Store(this, definition.format);
    this.featureHost = this.#createFeatureHost();
    new TapGuard(this, this.#dialogs);
    fenceGestures(this);
    onFileDrop(
      this,
      () => this.shown.includes('menu'),
      (data) => this.dispatch({ type: 'open', data }),
    );
  }

  /** Set a Blob to load it. A failure comes as `game-error`. */
  @property({ attribute: false })
  get file(): Blob | null {
    return this.#file;
  }

  set file(data: Blob | null) {
    if (data === this.#file) return;
    this.#file = data;
    if (data) this.load(data).catch(ignore);
  }

  /** A read-only snapshot of the game. */
  get state(): G['model']['state'] {
    return this.synced.state;
  }

  /** Loads a file, or rejects with an `ArcadeError` and leaves the game as it is. */
  load(data: FileData): Promise<void> {
    return this.loadFile({ data });
  }

  /** Starts again. */
  restart(): void {
    this.dispatch({ type: 'restart' });
  }

  /** Shows a screen, whatever `controls` says, and returns whether this game has it. `review` needs a finished game. */
  open(screen: ScreenName): boolean {
    this.catchUp();
    const feature = this.#features.all.find((each) => each.screen === screen);
    const name = screen === 'menu' ? 'home' : screen === 'game' ? screen : feature?.screen;
    if (!name || !SCREEN_NAMES.includes(screen)) return false;
    this.#lendsMenu = screen === 'menu';
    if (feature?.open) feature.open();
    else this.dispatch(screen === 'menu' ? { type: 'menu' } : { type: 'show', screen: name });
    return this.controller.screen === name;
  }

  /** All that this game keeps under its `storage-key`, the game in play included, as one string. */
  exportData(): string {
    this.catchUp();
    return this.autosave.exportData();
  }

  /** Merges in what `exportData()` gave, or rejects with an `ArcadeError` and changes nothing. */
  async importData(text: string): Promise<void> {
    this.catchUp();
    let outcome;
    try {
      outcome = this.autosave.importData(text);
    } catch (error) {
      // Listeners that the page adds just after the call hear of it too.
      await Promise.resolve();
      this.#notices.fail((this.#importError = error));
      throw error;
    }
    this.#notices.withdraw(this.#importError);
    // Bests and lists may have changed, even where the game has not.
    if (outcome.hasChanged) this.#report({ reason: 'settings' });
    for (const feature of this.#features.all) feature.imported?.(outcome.isStored);
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    const dialog = this.#dialogs.element;
    const control = this.#keys.tabEntry ?? slottedField(dialog) ?? firstControl(dialog);
    (control ?? dialog ?? this.board)?.focus(options);
  }

  /** @internal */
  override attributeChangedCallback(given: string, old: string | null, value: string | null): void {
    const { observedAttributes } = this.constructor as typeof GameElement;
    const name = observedAttributes.find((each) => withoutHyphens(each) === given) ?? given;
    // Where a tag has both spellings, the documented one wins.
    if (name === given || !this.hasAttribute(name))
      super.attributeChangedCallback(name, old, value);
  }

  /** @internal Vue unsets `:undoLimit` by writing 0, and then removing an attribute of that very name. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (/[A-Z]/.test(name) && Reflect.get(this, name) === 0) Reflect.set(this, name, null);
  }

  /** @internal */
  adoptedCallback(): void {
    applyStyles(this, this.#styles);
  }

  protected override createRenderRoot(): ShadowRoot {
    return createStyledRoot(this, this.#styles);
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.#drawsWithNextFrame) await new Promise(requestAnimationFrame);
    this.#drawsWithNextFrame = false;
    this.performUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('controls') || changed.has('readOnly')) {
      const { counters, buttons } = this.#definition.controls;
      if (changed.has('controls')) warnOfUnknownControls(this.controls, [...counters, ...buttons]);
      const available = this.readOnly ? counters : [...counters, ...buttons];
      this.shown = readControls(this.controls, available);
    }
    this.gameSource.sync();
  }

  protected override performUpdate(): void {
    if (!this.isUpdatePending) return;
    super.performUpdate();
    // Only now have the views drawn too.
    this.#dialogs.drawn(
      this.frame ?? null,
      this.#hasOverlay ? this.renderRoot.querySelector('[role=dialog]') : null,
    );
    this.#translator.markLanguages();
    this.#focusKeeper.restore();
    this.#notices.reveal();
  }

  /** An update is complete once the language and the level text that it asked for are drawn too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await Promise.all([this.#translator.loaded, this.gameSource.pageTextRead]);
    return super.getUpdateComplete();
  }

  /** @internal Joins a game's parts. The source and the autosave hear of each change before the element does. */
  protected assemble(
    reader: PageReader<G>,
    features: Record<string, Feature<G['change'] | CommonChange>>,
  ): void {
    const { controller, store } = this;
    const { words, translations } = this.#definition;
    this.#features = new FeatureSet(features);
    const english = { ...COMMON_WORDS, ...this.#features.words, ...words };
    this.#translator = new Translator(this, { english, others: translations }, this.#notices);
    const source = new Source(this, { controller, reader, store, failed: this.#loadFailed });
    const dataChanged = () => this.#fire('game-data', {});
    this.gameSource = source;
    this.autosave = new Autosave(this, {
      controller,
      store,
      source,
      dataChanged,
      troubled: this.#troubled,
    });
    controller.observe({
      changed: (change) => this.#report(change),
      amended: () => this.requestUpdate(),
    });
    for (const feature of this.#features.all) this.addController(feature);
  }

  /** @internal One short message for a screen reader, or none. */
  protected abstract describe(change: G['change'] | CommonChange): string | undefined;

  /** @internal The events that come before this change's `game-change`. */
  protected abstract eventsFor(change: G['change'] | CommonChange): Emitted<G['events']>[];

  /** @internal */
  protected get text(): Text<TextKey> {
    return this.#translator.text;
  }

  /** @internal The controller, once it has caught up with the page. */
  protected get synced(): G['model'] {
    this.catchUp();
    return this.controller;
  }

  /** @internal Under a result the board stays open: to a screen reader, and to a tap that retries. */
  protected get isBoardCovered(): boolean {
    return !['game', 'won'].includes(this.controller.screen);
  }

  /** @internal */
  protected get showsNotice(): boolean {
    return this.#notices.hasNotice;
  }

  /** @internal Returns whether anything changed. */
  protected dispatch(command: G['command'] | CommonCommand | OpenCommand): boolean {
    this.catchUp();
    return runCommand(command.type === 'open' ? { open: this.#open } : this.commands, command);
  }

  /** @internal For a view's `command` event. */
  protected readonly onCommand = ({ detail }: CustomEvent<CommandDetail<G['command']>>): void => {
    if (detail.focusBoard) this.focus(QUIET_FOCUS);
    this.dispatch(detail.command);
    // A script can click again before the next update has disabled the button.
    this.performUpdate();
  };

  /** @internal */
  protected loadFile(request: LoadRequest): Promise<void> {
    // A `src` set just before must count as the earlier request.
    if (this.hasUpdated) this.gameSource.sync();
    return this.gameSource.load(request);
  }

  /** @internal */
  protected renderFeatures(slot: Slot): unknown {
    return this.#features.render(slot);
  }

  /** @internal */
  protected renderFrame(play: unknown, overlay: unknown): TemplateResult {
    // Lit's server package renders an element that has no document. The game is the browser's to draw.
    if (!this.ownerDocument) return html``;
    this.#hasOverlay = !!overlay;
    const chosen = this.#features.firstAnswer((feature) => feature.chosenAnimation?.());
    return frameTemplate({
      theme: this.theme,
      pace: ANIMATIONS[chosen ?? this.animation] ?? ANIMATIONS.normal,
      text: this.text,
      play,
      hasStatusBar: this.shown.length > 0,
      hasRemarks: this.featureHost.hasControls(),
      below: this.renderFeatures('below'),
      overlay,
      remark: this.renderFeatures('remark'),
      notices: this.#notices.render(),
      onFocus: this.#passFocusOn,
      onSlotChange: this.#focusKeeper.focusForm,
    });
  }

  /** @internal Takes in whatever the page has set. */
  protected catchUp(): void {
    // The first update also applies properties that were set before the tag was defined.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.gameSource.sync();
  }

  readonly #passFocusOn = (): void => this.focus(QUIET_FOCUS);

  readonly #open = (request: OpenCommand): void => {
    const { data } = request;
    if (data && this.#features.firstAnswer((feature) => feature.takesFile?.(data))) return;
    this.gameSource.load({ ...request, byPlayer: true }).catch(ignore);
  };

  readonly #loadFailed = (error: unknown, request: LoadRequest): void => {
    this.#notices.fail(
      error,
      this.#features.firstAnswer((feature) => feature.remedyFor?.(error, request)),
    );
  };

  readonly #troubled = (trouble: StorageTrouble): void => {
    const message = () => this.#text.get(trouble === 'full' ? 'storageFull' : 'madeRoom');
    const error = new ArcadeError('storage-failed', 'This browser has no room left for the games.');
    this.#notices.keepShowing(
      message,
      this.#features.firstAnswer((feature) => feature.remedyFor?.(error, {})),
    );
    if (trouble === 'full') this.#fire('game-error', { error });
  };

  /** Features bring their own keys, so they may ask for any. */
  get #text(): Text<string> {
    return this.#translator.text as Text<string>;
  }

  get #styles(): CSSResult[] {
    return [
      gameSheet(this.#definition, () => [...this.#definition.styles, ...this.#features.styles]),
    ];
  }

  #createFeatureHost(): HostOf<G, string> {
    return {
      element: this,
      store: this.store,
      model: () => this.controller,
      source: () => this.gameSource,
      text: () => this.#text,
      shows: (control) => this.shown.includes(control) || (control === 'menu' && this.#lendsMenu),
      hasControls: () => !this.readOnly && this.shown.length > 0,
      dispatch: (command) => this.dispatch(command),
      offer: (offer) => buttonFor(offer, this.featureHost),
      menuItems: (group) => this.#features.menuItems(group),
      renderSlot: (slot) => this.renderFeatures(slot),
      goBack: () =>
        this.dispatch(
          this.featureHost.shows('menu') ? { type: 'menu' } : { type: 'show', screen: 'game' },
        ),
      emit: (type, facts) => this.#fire(type, facts),
      announce: (message) => this.#notices.announce(message),
      warn: (message) => this.#notices.warn(message),
      fail: (error, remedy) => this.#notices.fail(error, remedy),
      refusesPress: () => this.#dialogs.refusesPress(),
      drawNow: () => this.performUpdate(),
      drawWithNextFrame: () => (this.#drawsWithNextFrame = true),
    };
  }

  #report(change: G['change'] | CommonChange): void {
    if (this.controller.screen === 'game') this.#lendsMenu = false;
    const events = this.eventsFor(change);
    const message = this.describe(change);
    this.requestUpdate();
    if (message) this.#notices.announce(message);
    else if (change.reason === 'move' || change.reason === 'load') this.#notices.withdraw();
    for (const feature of this.#features.all) feature.changed?.(change);
    for (const { type, facts } of events) this.#fire(type, facts);
    // A listener above may have changed the game again.
    this.#fire('game-change', { reason: change.reason, state: this.controller.state });
  }

  #fire(type: keyof G['events'] | 'game-change' | 'game-error' | 'game-data', facts: object): void {
    const detail = { game: this.#definition.format.name, ...facts };
    this.dispatchEvent(new CustomEvent(String(type), { detail, bubbles: true, composed: true }));
  }
}
