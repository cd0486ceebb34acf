import type { ReactiveElement } from 'lit';
import { isQuiet, type AnyChange } from '../controller/commands.js';
import type { InPlay, Observer } from '../controller/controller.js';
import { exportBackup, importBackup } from './internal/backup.js';
import type { GameInPlay } from './internal/game-in-play.js';
import { OtherTabs } from './internal/other-tabs.js';
import type { SavedGame, SavedInPlay } from './internal/saved-games.js';
import { Throttle } from './internal/throttle.js';
import type { Store } from './store.js';

interface Parts<Game, Levels> {
  controller: InPlay<Game> & { observe(observer: Observer): void };
  store: Store<Game, Levels>;
  source: {
    readonly pageLevels: () => Levels | undefined;
    setupOf(game: Game): string;
    allows(saved: SavedGame<Game>): boolean;
    restore(saved?: InPlay<Game>): boolean;
  };
  /** What `exportData()` gives has changed. */
  dataChanged: () => void;
}

/** After these changes the tab may close, or a screen may list what is stored. */
const STOPS: AnyChange['reason'][] = ['screen', 'pause', 'over'];

/** Hears the controller's changes and writes them. It also follows a game that has gone on elsewhere. */
export class Autosave<Game, Levels> implements Observer {
  readonly #parts: Parts<Game, Levels>;
  readonly #throttle: Throttle;
  /** Whether the page has yet to hear that the data has changed. */
  #hasNews = false;

  constructor(element: ReactiveElement, parts: Parts<Game, Levels>) {
    this.#parts = parts;
    this.#throttle = new Throttle(element, () => this.#write());
    parts.controller.observe(this);
    parts.store.listener = {
      moving: (isNewKey) => {
        this.#throttle.flush();
        // News of the old key's data would make a page send the new key's to its server too early.
        if (isNewKey) this.#hasNews = false;
      },
      changed: () => (this.#hasNews = true),
      rowStored: () => this.#hasNews && this.#throttle.request(),
    };
    new OtherTabs(element, {
      keyChanged: (key) => this.#keyChanged(key),
      keyRemoved: (key) => this.#inPlay.hasLost(key) && this.#inPlay.writeAgain(),
      returned: () => this.catchUp(),
      // A reload will look for the game at the address that the page has by now.
      leaving: () =>
        this.#inPlay.record && this.#inPlay.followAddress() && this.#inPlay.writeAgain(),
    });
  }

  changed(change: AnyChange, byPlayer: boolean): void {
    const { controller, source } = this.#parts;
    const [inPlay, { current, previous }] = [this.#inPlay, controller];
    const setup = source.setupOf(current.game);
    if (setup !== inPlay.setup) this.#throttle.flush();
    if (byPlayer && change.reason === 'load') inPlay.keepCollection();
    inPlay.track({ current, previous }, setup, change.reason === 'restore');
    if (byPlayer) inPlay.noteAction();
    // What only the page has done is not stored, but a backup has it.
    if (!inPlay.hasPlayerActed && !isQuiet(change) && inPlay.unstoredEntries.length)
      this.#noteNews();
    if (inPlay.hasPlayerActed && (byPlayer || change.reason !== 'screen')) this.#throttle.request();
    if (STOPS.includes(change.reason)) this.#throttle.flush();
  }

  amended(byPlayer: boolean): void {
    if (byPlayer) this.#inPlay.noteAction();
    if (this.#inPlay.hasPlayerActed) this.#throttle.request();
  }

  /** Follows another tab. If both have played on, this tab's moves branch off, and it stays with them. */
  catchUp(): void {
    if (!this.#parts.store.usesStorage || !this.#inPlay.playedOn) return;
    this.#inPlay.keepMoves();
    if (!this.#followOthers()) this.#throttle.request();
  }

  exportData(): string {
    return exportBackup(this.#inPlay, this.#parts.store.kinds);
  }

  /** Returns whether anything changed. It throws an `ArcadeError` before it changes anything. */
  importData(text: string): boolean {
    const { store, source } = this.#parts;
    const [before, hadNews] = [this.exportData(), this.#hasNews];
    const playedLast = importBackup(this.#inPlay.games, store.kinds, text, source.pageLevels);
    if (this.#takeUp(playedLast)) this.#inPlay.hasPlayerActed = true;
    this.#inPlay.write();
    this.#inPlay.flush();
    const hasChanged = this.exportData() !== before;
    this.#hasNews = false;
    if (hasChanged || hadNews) this.#noteNews();
    return hasChanged;
  }

  get #inPlay(): GameInPlay<Game, Levels> {
    return this.#parts.store.inPlay;
  }

  #write(): void {
    this.#inPlay.write();
    if (this.#inPlay.hasPlayerActed) this.#inPlay.flush();
    // The page hears of the data after the events of the change itself.
    queueMicrotask(() => {
      if (!this.#hasNews) return;
      // One event stands for any moves made since the write, too.
      this.#inPlay.write();
      this.#hasNews = false;
      this.#parts.dataChanged();
    });
  }

  #noteNews(): void {
    this.#hasNews = true;
    this.#throttle.request();
  }

  /** Returns whether an imported game has come into play. */
  #takeUp(imported: SavedInPlay<Game> | undefined): boolean {
    const [{ source }, own] = [this.#parts, this.#inPlay.record];
    const isLater = imported && (!own || imported.current.playedAt > own.playedAt);
    if (isLater && source.allows(imported.current)) return source.restore(imported);
    return own ? this.#followOthers() : source.restore();
  }

  #followOthers(): boolean {
    const { source } = this.#parts;
    const current = this.#inPlay.games.open(this.#inPlay.playedOn, source.pageLevels);
    return !!current && source.restore({ current });
  }

  #keyChanged(key: string): void {
    if (!this.#inPlay.games.records.owns(key)) return;
    if (!document.hidden) this.catchUp();
    this.#noteNews();
  }
}
