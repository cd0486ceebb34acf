import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { GameStatus } from './events.js';
import type { LoadRequest } from './loading.js';
import { Autosave } from './storage/autosave.js';
import { StoragePlace } from './storage/storage-place.js';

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
  protected readonly listener: Listener;
  protected readonly place: StoragePlace;
  protected readonly autosave: Autosave;
  /** Whether the element has ever been in the page, which gives it a place in storage. */
  protected connected = false;

  constructor(host: Host, listener: Listener, game: string) {
    this.host = host;
    this.listener = listener;
    this.place = new StoragePlace(host, game);
    this.autosave = new Autosave(host, () => this.write());
    host.addController(this);
  }

  abstract readonly state: { readonly status: GameStatus };

  /** What `game-won` and `game-over` carry. */
  abstract readonly result: object;

  /** Acts on whatever the page has changed since the last call. Every use of the game follows one. */
  abstract sync(): void;

  abstract restart(): void;

  protected abstract write(): void;

  hostConnected(): void {
    this.connected = true;
  }

  show(screen: Screen | 'game' | 'home'): void {
    if (screen === this.screen) return;
    this.screen = screen;
    this.listener.changed({ reason: 'screen' });
  }

  /** The status of a game that is neither won nor lost. */
  protected statusAfter(moves: number): GameStatus {
    return !moves ? 'ready' : this.screen === 'game' ? 'playing' : 'paused';
  }
}
