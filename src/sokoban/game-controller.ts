import type { ReactiveElement } from '@lit/reactive-element';
import { seedRandom } from '../shared/core/random.js';
import { Autosave } from '../shared/storage/autosave.js';
import { StoragePlace } from '../shared/storage/storage-place.js';
import { isSolved, type Game } from './engine/game.js';
import {
  advance,
  historyFrom,
  logOf,
  redo,
  restart,
  undo,
  type History,
} from './engine/history.js';
import { withoutColors } from './engine/level.js';
import { directionOfLetter } from './engine/lurd.js';
import { isXml } from './engine/read-collection.js';
import type { SokobanChangeReason, SokobanState } from './events.js';
import type { LoadRequest } from './file-loader.js';
import { GameStore, type Bests } from './game-store.js';
import { builtInSet, readLevelSet, type LevelSet } from './level-set.js';

export type Screen = 'game' | 'home' | 'levels' | 'files';

type Host = ReactiveElement & {
  src: string | null;
  storageKey: string | null;
  noStorage: boolean;
  ignoreColors: boolean;
};

interface Hooks {
  /** The page's own level text, if it has any. */
  source(): string;
  needsFile(request: LoadRequest): void;
  changed(reason: SokobanChangeReason): void;
  failed(error: unknown): void;
}

const FACING_DOWN = 2;

/** Owns the game: which collection and level, the moves, and what is stored. */
export class GameController {
  set!: LevelSet;
  index = 0;
  history!: History;
  screen: Screen = 'game';
  facing = FACING_DOWN;
  /** The latest load that has not ended. Any other is ignored when it arrives. */
  awaitedLoad?: object;
  /** A level that the page asked for before its collection was there. */
  wantedLevel?: number;

  readonly #host: Host;
  readonly #hooks: Hooks;
  readonly #place: StoragePlace;
  readonly #autosave: Autosave;
  #store = new GameStore();
  #page?: { src: string | null; source: string };
  #pageLevel?: number;
  #setup = '';
  #ignoresColors = false;
  /** Whether there is a game here that a stored one must not replace. */
  #touched = false;

  constructor(host: Host, hooks: Hooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.#place = new StoragePlace(host, 'sokoban');
    this.#autosave = new Autosave(host, () => this.#write());
  }

  get game(): Game {
    return this.history.game;
  }

  get bests(): Bests {
    return this.#store.bests(this.#bestsId);
  }

  get state(): SokobanState {
    const { game, earlier, future } = this.history;
    const { lurd, pushes, level } = game;
    const best = this.bests[this.index];
    const inPlay = isSolved(game) ? 'won' : lurd ? 'playing' : 'ready';
    return Object.freeze({
      status: this.screen === 'game' ? inPlay : 'paused',
      level: this.index + 1,
      levelCount: this.set.levels.length,
      solvedCount: Object.keys(this.bests).length,
      title: level.title,
      moves: lurd.length,
      pushes,
      lurd,
      best: best ? { ...best } : null,
      canUndo: !!(lurd || earlier),
      canRedo: !!future,
    });
  }

  /** Catches up with the page's attributes, its level text and the place in storage. */
  sync(): void {
    const { src, ignoreColors, hasUpdated } = this.#host;
    const [source, { keys }, page] = [this.#hooks.source(), this.#place, this.#page];
    const moved = keys?.game !== this.#store.keys?.game;
    const recolored = !!ignoreColors !== this.#ignoresColors;
    const replaced = src !== page?.src || source !== page?.source;
    if (moved || replaced) this.#autosave.flush();
    if (moved) this.#store = new GameStore(keys);
    this.#ignoresColors = !!ignoreColors;
    this.#page = { src, source };
    if (!hasUpdated) this.#pageLevel = this.wantedLevel ?? this.#pageLevel;
    if (replaced || (moved && !this.#touched)) {
      // At the start, `load()` and `file` beat the markup. Later, the latest request wins.
      if (hasUpdated && replaced) this.awaitedLoad = undefined;
      this.#begin(source);
    } else if (recolored) {
      this.#enter(this.set, this.index, logOf(this.history), this.history.future);
      this.#changed('settings');
    }
  }

  /** Plays one step or a whole route. The squirrel turns even when it is blocked. */
  move(moves: string): boolean {
    if (moves && !isSolved(this.game)) this.facing = directionOfLetter(moves.slice(-1));
    this.#host.requestUpdate();
    return this.#act('move', advance(this.history, moves));
  }

  undo(count = 1): boolean {
    let history = undo(this.history);
    while (history && --count) history = undo(history) ?? history;
    return this.#act('undo', history);
  }

  redo(): boolean {
    return this.#act('redo', redo(this.history));
  }

  restart(): boolean {
    return this.#act('reset', restart(this.history));
  }

  /** Lines up moves for redo to play. */
  queue(future: string): void {
    this.history = { ...this.history, future };
    this.screen = 'game';
    this.#changed('screen');
  }

  goTo(index: number, byPlayer: boolean): void {
    if (index === this.index) return this.show('game');
    this.#enter(this.set, index);
    this.screen = 'game';
    if (byPlayer) this.#keep();
    this.#changed('level');
  }

  show(screen: Screen): void {
    if (screen === this.screen) return;
    this.screen = screen;
    this.#changed('screen');
  }

  open(set: LevelSet, byPlayer: boolean, saved?: { index: number; log: string }): void {
    this.#autosave.flush();
    const wanted = byPlayer ? undefined : this.wantedLevel;
    const resumes = saved && (wanted ?? saved.index + 1) === saved.index + 1;
    if (resumes) this.#enter(set, saved.index, saved.log);
    else this.#enter(set, this.#openingIndex(set, wanted));
    this.awaitedLoad = this.wantedLevel = undefined;
    this.screen = byPlayer && set.problems.length ? this.screen : 'game';
    this.#touched = true;
    if (byPlayer) this.#keep();
    this.#changed('load');
  }

  get #bestsId(): string {
    return this.#idOf(this.set);
  }

  #idOf(set: LevelSet): string {
    return set.id + (this.#ignoresColors ? '-plain' : '');
  }

  /** The level that the page wants, or else the first that is not solved. */
  #openingIndex(set: LevelSet, wanted?: number): number {
    const bests = this.#store.bests(this.#idOf(set));
    return wanted ? wanted - 1 : set.levels.findIndex((_, index) => !bests[index]);
  }

  #begin(source: string): void {
    const { src } = this.#host;
    // XML is read by code that loads on first use, so it goes the way of a file.
    const xml = isXml(source) && { data: new Blob([source]) };
    const file = src ? { url: src } : xml;
    const isFirst = !this.#host.hasUpdated;
    let [set, error]: [LevelSet?, unknown?] = [];
    try {
      set = source && !xml ? readLevelSet(source) : builtInSet();
    } catch (thrown) {
      error = thrown;
    }
    this.#setup = JSON.stringify([src, seedRandom(source), this.#pageLevel]);
    if (set || !this.set) {
      const resumed = !this.awaitedLoad && this.#resume(file ? undefined : set);
      const fetches = file && !resumed && !this.awaitedLoad;
      set ??= builtInSet();
      // The game in progress stays until the file has proved good.
      if (!resumed && (!fetches || !this.set)) {
        this.#enter(set, this.#openingIndex(set, this.wantedLevel ?? this.#pageLevel));
      }
      if (fetches) this.#hooks.needsFile(file);
      if (!this.awaitedLoad) this.wantedLevel = undefined;
      this.#touched = false;
      this.#changed(resumed || isFirst ? 'restore' : 'load');
    }
    if (error) this.#hooks.failed(error);
  }

  #resume(pageSet?: LevelSet): boolean {
    const stored = this.#store.readGame();
    if (stored?.setup !== this.#setup) return false;
    try {
      const fileText = stored.fromFile && this.#store.readFile();
      const set = fileText ? { ...readLevelSet(fileText), fileText } : pageSet;
      if (set?.id !== stored.setId) return false;
      this.#enter(set, stored.index, stored.log, stored.future);
      return true;
    } catch {
      // The stored file is not one that this version can read.
      return false;
    }
  }

  #enter(set: LevelSet, index: number, log?: string, future?: string): void {
    this.set = set;
    this.index = Math.max(0, Math.min(index, set.levels.length - 1));
    const level = set.levels[this.index];
    this.history = historyFrom(this.#ignoresColors ? withoutColors(level) : level, log, future);
    this.facing = FACING_DOWN;
  }

  #act(reason: SokobanChangeReason, history?: History): boolean {
    if (!history) return false;
    const { lurd } = history.game;
    this.history = history;
    this.facing = lurd ? directionOfLetter(lurd.slice(-1)) : FACING_DOWN;
    this.screen = 'game';
    this.#noteResult();
    this.#keep();
    this.#changed(reason);
    return true;
  }

  #noteResult(): void {
    const { lurd, pushes } = this.game;
    if (!isSolved(this.game)) return;
    this.#store.recordResult(this.#bestsId, this.index, { moves: lurd.length, pushes });
  }

  #keep(): void {
    this.#touched = true;
    if (this.#store.keys) this.#autosave.request();
  }

  #changed(reason: SokobanChangeReason): void {
    // A level can start solved.
    this.#noteResult();
    this.#host.requestUpdate();
    this.#hooks.changed(reason);
  }

  #write(): void {
    const { set, index, history } = this;
    const moves = { log: logOf(history), future: history.future };
    const game = { setup: this.#setup, setId: set.id, fromFile: !!set.fileText, index, ...moves };
    this.#store.write(game, set);
  }
}
