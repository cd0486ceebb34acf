import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { GameStatus } from './events.js';
import type { LoadRequest } from './loading.js';
import { Autosave } from './storage/autosave.js';
import { StoragePlace, type StorageKeys } from './storage/storage-place.js';

export interface ArcadeHost extends ReactiveElement {
  src: string | null;
  storageKey: string | null;
  noStorage: boolean;
}

export interface Change {
  reason: string;
  /** Goes into the event that is named after the reason. */
  facts?: object;
  /** Whether this change won the game, and whether it ended it in a loss. One move can do both. */
  won?: boolean;
  over?: boolean;
}

/** What a controller asks of its element. */
export interface Listener {
  changed(change: Change): void;
  needsFile(request: LoadRequest): void;
}

/** How the page's settings differ from the last time. */
export interface PageUpdate {
  changed: (setting: string) => boolean;
  /** The game starts, its place in storage is another, or the page has given it another origin. */
  fresh: boolean;
  /** Fresh, and with no game in progress that must stay until the page's file has proved good. */
  begins: boolean;
}

/** Owns a game: plays it, keeps it in step with the page's settings, and stores it. */
export abstract class ArcadeController<
  Screen extends string = string,
  Host extends ArcadeHost = ArcadeHost,
> implements ReactiveController {
  /** What covers the game. A result card is not a screen: it follows from the state. */
  screen: Screen | 'game' | 'home' = 'game';
  /** The latest load to be asked for, until it ends or something overtakes it. */
  awaitedLoad?: LoadRequest;
  protected readonly host: Host;
  protected readonly autosave: Autosave;
  /** Nothing is stored until the player has done something, and after that nothing is resumed. */
  protected engaged = false;
  /** Counts the page's requests for a size, level or map, which may equal its last one. */
  protected requests = 0;
  readonly #listener: Listener;
  readonly #place: StoragePlace;
  #applied?: Record<string, unknown>;
  #setup = '';
  #connected = false;
  #hasOpened = false;
  /** The page's own file, until it opens. Meanwhile the game in play only stands in for it. */
  #pageFile?: LoadRequest;

  constructor(host: Host, listener: Listener, game: string) {
    this.host = host;
    this.#listener = listener;
    this.#place = new StoragePlace(host, game);
    this.autosave = new Autosave(host, () => this.write());
    host.addController(this);
  }

  abstract readonly state: { readonly status: GameStatus };

  /** What `game-won` and `game-over` carry. */
  abstract readonly result: object;

  abstract readonly store: { moveTo(keys?: StorageKeys): void };

  abstract restart(): void;

  /** The game's own settings, in a form that compares. `origin` is the page's level text or `src`. */
  protected abstract settings(): { origin: string };

  /** What the page has asked for. A stored game resumes only while this is the same. */
  protected abstract readSetup(update: PageUpdate): string;

  /** Reads the page's level text if that can be done at once, or gives the request for its file. */
  protected abstract readOrigin(): LoadRequest | undefined;

  /** Takes up the stored game if it has this setup, and returns whether it did. */
  protected abstract resume(setup: string): boolean;

  /** Acts on the page's settings when there is no game to resume. */
  protected abstract follow(update: PageUpdate): Change;

  protected abstract write(): void;

  hostConnected(): void {
    this.#connected = true;
  }

  /** Acts on whatever the page has changed since the last call. Every use of the game follows one. */
  sync(): void {
    const { storageKey, noStorage } = this.host;
    const now: Record<string, unknown> = {
      ...this.settings(),
      requests: this.requests,
      connected: this.#connected,
      // Frameworks write "unset" as null, undefined or "".
      storageKey: storageKey || '',
      noStorage: !!noStorage,
    };
    const before = this.#applied;
    const changed = (setting: string) => now[setting] !== before?.[setting];
    if (!Object.keys(now).some(changed)) return;
    this.#applied = now;
    this.autosave.flush();

    const starting = changed('connected');
    const switching = !starting && changed('storageKey');
    const moving = starting || switching || changed('noStorage');
    if (moving) this.store.moveTo(this.#place.keys);
    if (switching) this.engaged = false;
    // What was played or loaded before the connection beats both the stored game and the markup.
    const usedEarly = starting && (this.engaged || this.#hasOpened);
    const fresh = starting ? !usedEarly : switching || changed('origin');
    if (fresh && !starting) this.awaitedLoad = undefined;
    if (fresh) this.#pageFile = this.readOrigin();

    const begins = fresh && (!this.#pageFile || changed('storageKey'));

    // A page that sets its options by script, after the first draw, must still find its game.
    const [update, oldSetup] = [{ changed, fresh, begins }, this.#setup];
    const setup = (this.#setup = this.readSetup(update));
    const mayResume = !this.engaged && !usedEarly && (moving || setup !== oldSetup);
    const resumed = mayResume && this.resume(setup);
    if (resumed && this.awaitedLoad === this.#pageFile) this.awaitedLoad = undefined;
    if (resumed) this.#pageFile = undefined;
    const change = !resumed && this.follow(update);
    // At the start, `load()` and `file` beat the markup.
    const file = fresh && this.#connected && !this.awaitedLoad && this.#pageFile;
    if (file) this.#listener.needsFile(file);
    this.commit(change && !starting ? change : { reason: 'restore' });
    // A listener may have changed a setting again.
    this.sync();
  }

  show(screen: Screen | 'game' | 'home'): void {
    if (screen === this.screen) return;
    this.screen = screen;
    this.#listener.changed({ reason: 'screen' });
  }

  /** What to store the game under. One that stands in must not be resumed in the file's place. */
  protected get setup(): string {
    return this.#pageFile ? '' : this.#setup;
  }

  /** Call it before opening a file, a save or a map. */
  protected opening(): void {
    this.autosave.flush();
    this.awaitedLoad = this.#pageFile = undefined;
    this.#hasOpened = true;
  }

  /** Reports a change that the player made, directly or through the page's own controls. */
  protected act(change: Change, screen: Screen | 'game' = 'game'): void {
    this.engaged = true;
    this.screen = screen;
    this.commit(change);
  }

  protected commit(change: Change): void {
    if (this.engaged) this.autosave.request();
    this.#listener.changed(change);
  }

  /** The status of a game that is neither won nor lost. */
  protected statusAfter(moves: number): GameStatus {
    return !moves ? 'ready' : this.screen === 'game' ? 'playing' : 'paused';
  }
}
