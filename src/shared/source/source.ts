import type { ReactiveController, ReactiveElement } from 'lit';
import type { AnyChange } from '../controller/commands.js';
import type { Controller, ControllerTypes, Observer } from '../controller/controller.js';
import { ignore } from '../core/error.js';
import type { LoadRequest } from '../files/load-request.js';
import type { SavedGame, SavedInPlay, Served, Store } from '../storage/index.js';
import { awaitsPageFile, READY, STANDING_IN, withoutLoad } from './load-state.js';
import type { Load, LoadState } from './load-state.js';
import { PageText } from './page-text.js';
import { comparePages, type Page, type PageReader, type PageUpdate } from './page.js';
import { startingPoint } from './starting-point.js';

interface Attributes extends ReactiveElement {
  source: string | null;
  src: string | null;
  storageKey: string | null;
  noStorage: boolean;
}

interface Parts<T extends ControllerTypes> {
  controller: Controller<T>;
  reader: PageReader<T>;
  store: Store<T['game'], T['file']>;
  failed: (error: unknown, request: LoadRequest) => void;
}

/** Decides where the game comes from: the page's attributes, its text, `src`, `load()` or a saved game. */
export class Source<T extends ControllerTypes> implements ReactiveController, Observer {
  /** Settles once the page's text or the day's level, which need no network, is in play or refused. */
  pageTextRead?: Promise<void>;
  /** Whether the game in play came from `load()`, so that no saved game may replace it unasked. */
  isLoadedGame = false;
  readonly #element: Attributes;
  readonly #parts: Parts<T>;
  readonly #text: PageText;
  #state = READY;
  #page?: Page<T['options']>;
  #setup = '';
  #hasConnected = false;
  /** The id of the file that the page served last. */
  #servedId?: string;

  constructor(element: Attributes, parts: Parts<T>) {
    this.#element = element;
    this.#parts = parts;
    this.#text = new PageText(element);
    element.addController(this);
    parts.controller.observe(this);
  }

  /** The page as of the last `sync()`. */
  get page(): Page<T['options']> {
    return this.#page as Page<T['options']>;
  }

  get isReading(): boolean {
    return this.#state.name === 'reading' && this.#state.load.role !== 'check';
  }

  /** The page's own levels, for a saved game that has no copy of them. */
  readonly pageLevels = (): T['file'] | undefined => {
    const { text } = this.page.origin;
    return text ? this.#parts.reader.readText(text, this.page) : undefined;
  };

  hostConnected(): void {
    this.#hasConnected = true;
    this.#enter(this.#state);
  }

  hostDisconnected(): void {
    // An element that is only being moved is back by then, and keeps its request.
    queueMicrotask(() => {
      const state = this.#state;
      if (this.#element.isConnected || state.name !== 'reading' || !state.load.request.url) return;
      this.#enter({ name: 'waiting', load: state.load });
    });
  }

  /** What the player asks for overtakes a load. */
  changed({ reason }: AnyChange, byPlayer: boolean): void {
    if (!byPlayer) return;
    const left = withoutLoad(this.#state);
    if (reason === 'load') this.#settleOnLoadedGame();
    else if (reason === 'reset') this.cancelLoad();
    else if (left.name === 'waiting') left.load.wasPlayedOver = true;
  }

  /** Acts on whatever the page has changed since the last call. Every use of the game follows one. */
  sync(): void {
    const { controller, reader, store } = this.#parts;
    // A listener that hears of one change may make another.
    for (;;) {
      const page = this.#readPage();
      const update = comparePages(this.#page, page);
      if (!update) return;
      store.moveTo(page.storageKey, page.connected && !page.noStorage);
      const oldSetup = this.#setup;
      this.#page = page;
      this.#setup = reader.setupOf(page);
      controller.options = page.options;
      this.#follow(update, this.#setup !== oldSetup);
    }
  }

  /** Opens a file, unless something has overtaken it by the time it is read. */
  load(request: LoadRequest): Promise<void> {
    return this.#read({ request, role: 'given', fallback: withoutLoad(this.#state) });
  }

  cancelLoad(): void {
    const state = this.#state;
    if (awaitsPageFile(state)) this.#enter(STANDING_IN);
    else if ('load' in state && state.load.role === 'given') this.#enter(state.load.fallback);
  }

  /** What to save a game under. A stand-in has no setup, so that it never resumes in the file's place. */
  situationOf(game: T['game']): { setup: string; served?: Served } {
    const [{ reader }, fileId] = [this.#parts, this.#servedId];
    if (awaitsPageFile(this.#state)) return { setup: '' };
    const file = fileId && reader.fileOf(game);
    return {
      setup: this.#setup,
      served: fileId ? { fileId, isInPlay: !!file && reader.idOf(file) === fileId } : undefined,
    };
  }

  /** Whether the page's rules allow a game that was played elsewhere. */
  allows({ game, hasSetup }: Pick<SavedGame<T['game']>, 'game' | 'hasSetup'>): boolean {
    return this.#parts.reader.allows(game, this.page, this.#setups.some(hasSetup));
  }

  isOutdated({ game }: Pick<SavedGame<T['game']>, 'game'>): boolean {
    return !!this.#parts.reader.isOutdated?.(game, this.page);
  }

  /** Puts a saved game in play: by default the one that a reload would resume. Returns whether there is one. */
  restore(saved = this.#resumable()): boolean {
    if (!saved) return false;
    const { controller, reader } = this.#parts;
    if (awaitsPageFile(this.#state)) this.#enterAfterLoad(READY);
    // Earlier releases did not note what the page served, so the game's own file stands for that.
    const file = this.page.origin.src ? reader.fileOf(saved.current.game) : undefined;
    this.#servedId ??= saved.served?.fileId ?? (file && reader.idOf(file));
    controller.restore(saved);
    return true;
  }

  get #setups(): string[] {
    return [this.#setup, this.#parts.reader.formerSetupOf?.(this.page) ?? []].flat();
  }

  /** Resumes at once, and then sees whether `src` has changed since. */
  #resume(saved: SavedInPlay<T['game']> | undefined): boolean {
    if (!saved) return false;
    const { text, src } = this.page.origin;
    this.#servedId = undefined;
    this.#enterAfterLoad(src && !text ? this.#awaiting('check') : READY);
    return this.restore(saved);
  }

  #readPage(): Page<T['options']> {
    const { reader } = this.#parts;
    const { src, storageKey, noStorage } = this.#element;
    // Frameworks write "unset" as null, undefined or "".
    const origin = {
      text: this.#text.text,
      src: String(src || ''),
      daily: !!reader.wantsDaily?.(),
    };
    return {
      connected: this.#hasConnected,
      storageKey: String(storageKey || ''),
      noStorage: !!noStorage,
      origin,
      options: reader.readOptions(origin, this.#page),
    };
  }

  #follow(update: PageUpdate<T['options']>, isNewSetup: boolean): void {
    const { controller, reader } = this.#parts;
    const { cause, changed, isNewKey } = update;
    if (cause === 'start') return this.#start(update, 'restore');
    if (isNewSetup || isNewKey) this.isLoadedGame = false;
    if (cause === 'storage-key' || cause === 'origin') {
      this.#enter(READY);
      this.#servedId = undefined;
      return this.#start(update);
    }
    // A page that allows storage or sets its options after the first draw must still find its game.
    const mayResume = cause === 'no-storage' ? !this.isLoadedGame : isNewSetup;
    if (mayResume && this.#resume(this.#resumable())) return;
    if (reader.overtakingOption && changed(reader.overtakingOption)) this.#enter(READY);
    controller.follow(update);
  }

  #start(update: PageUpdate<T['options']>, reason?: 'restore'): void {
    const { controller, store } = this.#parts;
    const { origin } = this.page;
    const usedEarly = update.cause === 'start' && (store.hasPlayerActed || this.isLoadedGame);
    const saved = usedEarly ? undefined : this.#resumable();
    const point = startingPoint({ usedEarly, canResume: !!saved, origin });
    if (point === 'current') return controller.follow(update, reason);
    if (point === 'stored') return void this.#resume(saved);

    const file = this.pageLevels();
    this.#servedId = file && this.#parts.reader.idOf(file);
    const isAtHand = point === 'new' || !!file;
    this.#enterAfterLoad(isAtHand ? READY : this.#awaiting('page-file'));
    // The game in play stays until the page's file has proved good.
    if (!update.isNewKey && !(isAtHand && update.isNewOrigin)) controller.follow(update, reason);
    else controller.begin(update, reason ?? (update.isNewOrigin ? 'load' : 'reset'), file);
  }

  #resumable(levels = this.pageLevels): SavedInPlay<T['game']> | undefined {
    const [own, former] = [...new Set(this.#setups)].map((setup) =>
      this.#parts.store.resume(setup, levels),
    );
    // Under the former setup there may be a game of other rules.
    const saved = own ?? (former && this.allows(former.current) ? former : undefined);
    return saved && !this.isOutdated(saved.current) ? saved : undefined;
  }

  /** The state in which the page's text, its `src` or the day's level is about to be read. */
  #awaiting(role: 'page-file' | 'check'): LoadState {
    const { text, src, daily } = this.page.origin;
    const request = text ? { text } : src ? { url: src } : { daily };
    const fallback = role === 'check' ? READY : STANDING_IN;
    return this.page.connected ? { name: 'waiting', load: { request, role, fallback } } : fallback;
  }

  /** `load()` and `file` beat the markup and a saved game, which count only if that load fails. */
  #enterAfterLoad(next: LoadState): void {
    const state = this.#state;
    if (state.name === 'reading' && state.load.role === 'given') state.load.fallback = next;
    else this.#enter(next);
  }

  /** The one way to change the state. It aborts the load that was being read, and begins one that waits. */
  #enter(state: LoadState): void {
    if (this.#state.name === 'reading' && state !== this.#state) this.#state.abort.abort();
    this.#state = state;
    if (state.name !== 'waiting' || !this.#element.isConnected) return;
    const read = this.#read(state.load).catch(ignore);
    if (!state.load.request.url) this.pageTextRead = read;
  }

  async #read(load: Load): Promise<void> {
    const abort = new AbortController();
    this.#enter({ name: 'reading', load, abort });
    try {
      const file = await this.#parts.reader.readFile(load.request, abort.signal, this.#page);
      this.sync();
      if (!abort.signal.aborted) this.#open(file, load);
    } catch (error) {
      if (!abort.signal.aborted) {
        this.#enter(load.fallback);
        // The player has a game, and needs no word of a check that failed.
        if (load.role !== 'check') this.#parts.failed(error, load.request);
      }
      throw error;
    } finally {
      this.#element.requestUpdate();
    }
  }

  #open(file: T['file'], { request, role, wasPlayedOver }: Load): void {
    const [{ controller, reader }, before] = [this.#parts, this.#servedId];
    const [isPageFile, isUpdate, byPlayer] = [
      role !== 'given',
      role === 'check',
      !!request.byPlayer,
    ];
    this.#enter(READY);
    if (isPageFile) this.#servedId = reader.idOf(file);
    if (isUpdate && (before ?? this.#servedId) === this.#servedId) return;
    // Levels that were too large to store have come again, and their game can go on.
    const saved = role === 'page-file' && this.#resumable(() => file);
    if (saved) return void this.restore(saved);
    this.isLoadedGame = !isPageFile;
    const isUndoable = byPlayer || isUpdate || !!wasPlayedOver;
    controller.open(file, { byPlayer, isUndoable, isPageFile, isUpdate });
  }

  #settleOnLoadedGame(): void {
    this.#enter(READY);
    this.isLoadedGame = true;
  }
}
