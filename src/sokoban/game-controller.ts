import { ArcadeController, type ArcadeHost, type Listener } from '../shared/arcade-controller.js';
import { directionIndex, DIRECTIONS, type Direction } from '../shared/core/direction.js';
import { seedRandom } from '../shared/core/random.js';
import { LevelStore } from '../shared/levels/level-store.js';
import { PageLevels } from '../shared/levels/page-levels.js';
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
import { directionOfLetter, LETTERS } from './engine/lurd.js';
import type { GameSokobanResult, GameSokobanState } from './events.js';
import { builtInSet, readLevelSet, type LevelSet } from './level-set.js';
import { betterBests, type Attempt, type Bests, type Progress } from './records.js';

interface Host extends ArcadeHost {
  source: string | null;
  ignoreColors: boolean;
}

const FACING_DOWN = 2;

export class GameController extends ArcadeController<'levels' | 'saves', Host> {
  // These are there once `sync()` has run.
  set!: LevelSet;
  history!: History;
  #store!: LevelStore<Progress, Bests, string>;
  index = 0;
  facing = FACING_DOWN;

  readonly #pageLevels = new PageLevels(this.host);
  #page?: { src: string; source: string };
  #pageLevel?: number;
  /** A level that the page asked for before its collection was there. */
  #wantedLevel?: number;
  #aside?: [LevelSet, Attempt];
  #setup = '';
  #ignoresColors = false;
  /** Whether there is a game here that a stored one must not replace. */
  #touched = false;

  constructor(host: Host, listener: Listener) {
    super(host, listener, 'sokoban');
  }

  get game(): Game {
    return this.history.game;
  }

  get bests(): Bests {
    return this.#bestsOf(this.set);
  }

  get result(): GameSokobanResult {
    const { lurd, pushes } = this.game;
    return { level: this.index + 1, moves: lurd.length, pushes, lurd };
  }

  get state(): GameSokobanState {
    const { game, earlier, future } = this.history;
    const best = this.bests[this.index];
    return Object.freeze({
      status: isSolved(game) ? 'won' : this.statusAfter(game.lurd.length),
      ...this.result,
      levelCount: this.set.levels.length,
      solvedCount: Object.keys(this.bests).length,
      title: game.level.title,
      best: best ? { ...best } : null,
      canUndo: !!(game.lurd || earlier || this.#aside),
      canRedo: !!future,
    });
  }

  get level(): number {
    const isComing = !this.set || this.awaitedLoad;
    return (isComing && this.#wantedLevel) || this.index + 1;
  }

  setPageLevel(level: number): void {
    this.#wantedLevel = level;
    if (!this.set) return;
    this.sync();
    const index = Math.min(level, this.set.levels.length) - 1;
    if (index !== this.index) this.goTo(index, false);
  }

  sync(): void {
    const { ignoreColors, hasUpdated } = this.host;
    const source = this.#pageLevels.text;
    const src = (!source && this.host.src) || '';
    const [{ keys }, page] = [this.place, this.#page];
    const moved = !page || keys?.game !== this.#store.keys?.game;
    const recolored = !!ignoreColors !== this.#ignoresColors;
    const replaced = src !== page?.src || source !== page.source;
    if (moved || replaced) this.autosave.flush();
    if (moved) this.#store = new LevelStore(keys, betterBests);
    this.#ignoresColors = !!ignoreColors;
    this.#page = { src, source };
    if (!hasUpdated) this.#pageLevel = this.#wantedLevel ?? this.#pageLevel;
    if (replaced || (moved && !this.#touched)) {
      // At the start, `load()` and `file` beat the markup. Later, the latest request wins.
      if (hasUpdated && replaced) this.awaitedLoad = undefined;
      this.#begin(src, source);
    } else if (recolored) {
      this.#enter(this.set, this.#attempt, this.#aside);
      this.#changed('settings');
    }
    if (!this.awaitedLoad) this.#wantedLevel = undefined;
  }

  move(direction: Direction): boolean {
    return this.walk(LETTERS[directionIndex(direction)]);
  }

  /** Plays a whole route as one change. The squirrel turns even when it is blocked. */
  walk(moves: string): boolean {
    if (moves && !isSolved(this.game)) this.facing = directionOfLetter(moves.slice(-1));
    this.host.requestUpdate();
    return this.#act('move', advance(this.history, moves));
  }

  undo(count = 1): boolean {
    if (this.#aside) {
      this.#enter(...this.#aside);
      return this.#act('undo', this.history);
    }
    let history = undo(this.history);
    while (history && --count) history = undo(history) ?? history;
    return this.#act('undo', history);
  }

  redo(): boolean {
    return this.#act('redo', redo(this.history));
  }

  restart(): void {
    this.#act('reset', restart(this.history));
  }

  /** Lines up moves for redo to play. */
  queue(future: string): void {
    this.history = { ...this.history, future };
    this.screen = 'game';
    this.#changed('screen');
  }

  goTo(index: number, byPlayer: boolean): void {
    if (index === this.index) return this.show('game');
    this.#switchTo(this.set, { index }, byPlayer);
    this.#changed('reset');
  }

  open(set: LevelSet, byPlayer: boolean, saved?: Attempt): void {
    this.autosave.flush();
    const wanted = byPlayer ? undefined : this.#wantedLevel;
    const resumes = saved && (wanted ?? saved.index + 1) === saved.index + 1;
    this.awaitedLoad = this.#wantedLevel = undefined;
    this.#touched = true;
    this.#switchTo(set, resumes ? saved : this.#opening(set, wanted), byPlayer);
    this.#changed('load');
  }

  protected write(): void {
    const { id, fileText } = this.set;
    const aside = this.#aside?.[0].id === id ? this.#aside[1] : undefined;
    const progress = { setup: this.#setup, setId: id, fromFile: !!fileText, aside };
    this.#store.write({ ...progress, ...this.#attempt }, fileText);
  }

  get #attempt(): Attempt {
    return { index: this.index, log: logOf(this.history), future: this.history.future };
  }

  /** After counting `results`. */
  #bestsOf({ id }: LevelSet, results?: Bests): Bests {
    return this.#store.best(id + (this.#ignoresColors ? '-plain' : ''), results) ?? {};
  }

  /** The level that the page wants, or else the first that is not solved. */
  #opening(set: LevelSet, wanted?: number): Attempt {
    const bests = this.#bestsOf(set);
    return { index: wanted ? wanted - 1 : set.levels.findIndex((_, index) => !bests[index]) };
  }

  #begin(src: string, source: string): void {
    const isFirst = !this.host.hasUpdated;
    const set = src ? undefined : source ? readLevelSet(source) : builtInSet();
    this.#setup = JSON.stringify([src || null, seedRandom(source), this.#pageLevel]);
    this.#touched = false;
    const resumed = !this.awaitedLoad && this.#resume(set);
    if (!resumed) {
      if (!set && !this.awaitedLoad)
        this.listener.needsFile({ url: src, data: new Blob([source]) });
      // The game in progress stays until the file has proved good.
      if (!set && !isFirst) return;
      const shown = set ?? builtInSet();
      this.#enter(shown, this.#opening(shown, this.#wantedLevel ?? this.#pageLevel));
    }
    this.#changed(resumed || isFirst ? 'restore' : 'load');
  }

  #resume(pageSet?: LevelSet): boolean {
    const stored = this.#store.read();
    if (stored?.setup !== this.#setup) return false;
    const fileText = stored.fromFile && this.#store.readLevels();
    const set = fileText ? readLevelSet(fileText, fileText) : pageSet;
    if (set?.id !== stored.setId) return false;
    this.#enter(set, stored, stored.aside && [set, stored.aside]);
    return true;
  }

  /** One undo brings back the unsolved level that a player leaves. */
  #switchTo(set: LevelSet, attempt: Attempt, byPlayer: boolean): void {
    const unfinished = byPlayer && logOf(this.history) && !isSolved(this.game);
    const aside = byPlayer ? this.#aside : undefined;
    this.#enter(set, attempt, unfinished ? [this.set, this.#attempt] : aside);
    this.screen = 'game';
    if (byPlayer) this.#keep();
  }

  #enter(set: LevelSet, { index, log, future }: Attempt, aside?: [LevelSet, Attempt]): void {
    this.set = set;
    this.index = Math.max(0, Math.min(index, set.levels.length - 1));
    const level = set.levels[this.index];
    this.history = historyFrom(this.#ignoresColors ? withoutColors(level) : level, log, future);
    this.facing = FACING_DOWN;
    this.#aside = aside;
    // A level can start solved.
    this.#noteResult();
  }

  #act(reason: string, history?: History): boolean {
    if (!history) return false;
    const { lurd } = history.game;
    this.history = history;
    this.facing = lurd ? directionOfLetter(lurd.slice(-1)) : FACING_DOWN;
    this.screen = 'game';
    this.#aside = undefined;
    const won = this.#noteResult();
    this.#keep();
    const facts = reason === 'move' ? { direction: DIRECTIONS[this.facing] } : undefined;
    this.listener.changed({ reason, facts, won: won && reason !== 'undo' });
    return true;
  }

  /** Returns whether the level is solved. */
  #noteResult(): boolean {
    const { moves, pushes } = this.result;
    const solved = isSolved(this.game);
    if (solved) this.#bestsOf(this.set, { [this.index]: { moves, pushes } });
    return solved;
  }

  #keep(): void {
    this.#touched = true;
    this.autosave.request();
  }

  #changed(reason: string): void {
    const facts = reason === 'load' ? { problems: this.set.problems } : undefined;
    this.listener.changed({ reason, facts });
  }
}
