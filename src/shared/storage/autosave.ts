import type { ReactiveElement } from 'lit';
import { isQuiet, type AnyChange } from '../controller/commands.js';
import type { InPlay, Observer } from '../controller/controller.js';
import { exportBackup, importBackup, playedLast } from './internal/backup.js';
import { originStorage } from './internal/browser-storage.js';
import { orderOf } from './internal/dates.js';
import type { GameInPlay, Situation } from './internal/game-in-play.js';
import { OtherTabs } from './internal/other-tabs.js';
import type { StorageTrouble } from './internal/record-store.js';
import type { SavedGame, SavedInPlay } from './internal/saved-games.js';
import { Throttle } from './internal/throttle.js';
import type { Store } from './store.js';

interface Parts<Game, Levels> {
  controller: InPlay<Game> & { observe(observer: Observer): void };
  store: Store<Game, Levels>;
  source: {
    readonly isLoadedGame: boolean;
    readonly pageLevels: () => Levels | undefined;
    situationOf(game: Game): Omit<Situation<Game>, keyof InPlay<Game>>;
    allows(saved: SavedGame<Game>): boolean;
    isOutdated(saved: SavedGame<Game>): boolean;
    restore(saved?: SavedInPlay<Game>): boolean;
  };
  /** What `exportData()` gives has changed. */
  dataChanged: () => void;
  /** Something could not be kept. Each trouble comes once. */
  troubled: (trouble: StorageTrouble) => void;
}

/** After these changes the tab may close, or a screen may list what is stored. */
const STOPS: AnyChange['reason'][] = ['screen', 'pause', 'over'];

/** Hears the controller's changes and writes them. It also follows a game that has gone on elsewhere. */
export class Autosave<Game, Levels> implements Observer {
  readonly #parts: Parts<Game, Levels>;
  readonly #throttle: Throttle;
  readonly #troubles = new Set<StorageTrouble>();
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
      troubled: (trouble) => this.#tell(trouble),
    };
    new OtherTabs(element, {
      keyChanged: (key, isRemoved) => this.#keyChanged(key, isRemoved),
      returned: () => this.catchUp(),
      leaving: () => this.#leave(),
    });
    element.addController({ hostDisconnected: () => this.#tryAgain() });
  }

  changed(change: AnyChange, byPlayer: boolean): void {
    const { controller, source } = this.#parts;
    const [inPlay, { current, previous }] = [this.#inPlay, controller];
    const situation = { current, previous, ...source.situationOf(current.game) };
    if (situation.setup !== inPlay.situation?.setup) this.#throttle.flush();
    if (byPlayer && change.reason === 'load') inPlay.keepCollection();
    inPlay.track(situation, change.reason === 'restore');
    if (byPlayer) this.#noteAction();
    // What only the page has done is not stored, but a backup has it.
    if (!inPlay.hasPlayerActed && !isQuiet(change) && inPlay.unstoredEntries.length)
      this.#noteNews();
    if (inPlay.hasPlayerActed && (byPlayer || change.reason !== 'screen')) this.#throttle.request();
    if (STOPS.includes(change.reason)) this.#throttle.flush();
  }

  amended(byPlayer: boolean): void {
    if (byPlayer) this.#noteAction();
    if (this.#inPlay.hasPlayerActed) this.#throttle.request();
  }

  /** Shows what a reload would show. If two tabs have both played on, each stays with its own moves. */
  catchUp(): void {
    const [inPlay, { store, source }] = [this.#inPlay, this.#parts];
    if (!store.usesStorage || !inPlay.situation) return;
    inPlay.games.records.refresh();
    inPlay.write();
    const mayBeReplaced = inPlay.hasPlayerActed || !source.isLoadedGame;
    const saved =
      (mayBeReplaced && inPlay.playedInstead(source.pageLevels)) ||
      inPlay.playedOn(source.pageLevels);
    if (saved) source.restore(saved);
  }

  exportData(): string {
    return exportBackup(this.#inPlay, this.#parts.store.kinds);
  }

  /** A bad backup throws an `ArcadeError` before anything changes. `isStored`: all of the backup is in storage. */
  importData(text: string): { hasChanged: boolean; isStored: boolean } {
    const [inPlay, { store, source }] = [this.#inPlay, this.#parts];
    const [before, hadNews] = [this.exportData(), this.#hasNews];
    const { entries, isWhole } = importBackup(inPlay.games, store.kinds, text);
    store.migrate();
    if (this.#takeUp(playedLast(inPlay.games, entries, source.pageLevels))) inPlay.adopt();
    inPlay.write();
    inPlay.flush();
    if (!isWhole) this.#tell('full');
    const hasChanged = this.exportData() !== before;
    this.#hasNews = false;
    if (hasChanged || hadNews) this.#noteNews();
    return { hasChanged, isStored: isWhole && !inPlay.games.records.isBehind };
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

  #noteAction(): void {
    this.#parts.store.followAddress();
    this.#inPlay.noteAction();
  }

  #noteNews(): void {
    this.#hasNews = true;
    this.#throttle.request();
  }

  #tell(trouble: StorageTrouble): void {
    if (this.#troubles.has(trouble)) return;
    this.#troubles.add(trouble);
    queueMicrotask(() => this.#parts.troubled(trouble));
  }

  /** Returns whether an imported game has come into play. */
  #takeUp(imported: SavedInPlay<Game> | undefined): boolean {
    const [{ source }, own] = [this.#parts, this.#inPlay.record];
    const isLater = imported && (!own || orderOf(imported.current) > orderOf(own));
    if (isLater && source.allows(imported.current) && !source.isOutdated(imported.current))
      return source.restore(imported);
    const playedOn = this.#inPlay.playedOn(source.pageLevels);
    return (!own || !!playedOn) && source.restore(playedOn);
  }

  /** The last chance for what the browser has refused, which may have room by now. */
  #tryAgain(): void {
    if (this.#inPlay.hasPlayerActed && this.#inPlay.games.records.isBehind) this.#inPlay.flush();
  }

  /** A reload will look for the game at the address that the page has by now. */
  #leave(): void {
    this.#tryAgain();
    if (!this.#inPlay.situation?.current.isPlayed || !this.#parts.store.followAddress()) return;
    this.#inPlay.noteAction();
    this.#write();
  }

  #keyChanged(key: string | null, isRemoved: boolean): void {
    const { records } = this.#inPlay.games;
    const isOwn = (each: string) => records.stored.owns(each);
    if (!records.usesStorage || (key && !isOwn(key))) return;
    records.refresh();
    if (isRemoved && !originStorage.keys(records.stored.prefix).some(isOwn))
      return this.#inPlay.forget();
    if (!isRemoved && !document.hidden) this.catchUp();
    if (!isRemoved) this.#noteNews();
  }
}
