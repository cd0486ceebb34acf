import type { Change, Listener, PageUpdate } from '../shared/arcade-controller.js';
import { directionIndex, DIRECTIONS, type Direction } from '../shared/core/direction.js';
import { seedRandom } from '../shared/core/random.js';
import { LevelController, type LevelHost } from '../shared/levels/level-controller.js';
import { LevelStore } from '../shared/levels/level-store.js';
import type { LoadRequest } from '../shared/loading.js';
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

interface Host extends LevelHost {
  ignoreColors: boolean;
}

const FACING_DOWN = 2;

export class GameController extends LevelController<'saves', Host> {
  // These are there once `sync()` has run.
  set!: LevelSet;
  history!: History;
  index = 0;
  facing = FACING_DOWN;
  readonly store = new LevelStore<Progress, Bests, string>(betterBests);

  /** The page's text or the built-in levels, unless the page's come as a file. */
  #pageSet?: LevelSet;
  #aside?: [LevelSet, Attempt];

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
    return this.pendingLevel || this.index + 1;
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
    this.awaitedLoad = undefined;
    if (!this.#act('reset', restart(this.history))) this.act({ reason: 'reset' });
  }

  /** Lines up moves for redo to play. */
  queue(future: string): void {
    this.history = { ...this.history, future };
    this.act({ reason: 'screen' });
  }

  goTo(index: number): void {
    if (index === this.index) return this.show('game');
    this.#enter(this.set, { index }, this.#toSetAside);
    this.act({ reason: 'reset' });
  }

  open(set: LevelSet, byPlayer?: boolean, saved?: Attempt): void {
    this.opening();
    const attempt = saved ?? this.#firstAttempt(set, byPlayer ? 0 : this.pageLevel);
    this.#enter(set, attempt, byPlayer ? this.#toSetAside : undefined);
    const change = { reason: 'load', facts: { problems: set.problems } };
    if (byPlayer) this.act(change);
    else this.commit(change);
  }

  protected settings() {
    const { src, ignoreColors } = this.host;
    return { origin: this.pageLevels.text || src || '', ignoreColors: !!ignoreColors };
  }

  protected readSetup(): string {
    return [this.pageLevel, seedRandom(String(this.settings().origin))].join();
  }

  protected readOrigin(): LoadRequest | undefined {
    const [{ text }, { src }] = [this.pageLevels, this.host];
    this.#pageSet = text ? readLevelSet(text) : src ? undefined : builtInSet();
    if (this.#pageSet) return undefined;
    return text ? { data: new Blob([text]) } : { url: src as string };
  }

  protected resume(setup: string): boolean {
    const stored = this.store.read();
    if (stored?.setup !== setup) return false;
    const fileText = stored.fromFile && this.store.readLevels();
    const set = fileText ? readLevelSet(fileText, fileText) : this.#pageSet;
    if (set?.id !== stored.setId) return false;
    this.#enter(set, stored, stored.aside && [set, stored.aside]);
    return true;
  }

  protected follow({ changed, begins }: PageUpdate): Change {
    if (begins) {
      const set = this.#pageSet ?? builtInSet();
      this.#enter(set, this.#firstAttempt(set, this.pageLevel));
      return changed('origin') ? { reason: 'load', facts: { problems: [] } } : { reason: 'reset' };
    }
    const index = Math.min(this.level, this.set.levels.length) - 1;
    const stays = index === this.index;
    // Entering the same level again applies `ignore-colors`.
    this.#enter(this.set, stays ? this.#attempt : { index }, stays ? this.#aside : undefined);
    return { reason: stays ? 'settings' : 'reset' };
  }

  protected write(): void {
    const { id, fileText } = this.set;
    const aside = this.#aside?.[0].id === id ? this.#aside[1] : undefined;
    const progress = { setup: this.setup, setId: id, fromFile: !!fileText, aside };
    this.store.write({ ...progress, ...this.#attempt }, fileText);
  }

  get #attempt(): Attempt {
    return { index: this.index, log: logOf(this.history), future: this.history.future };
  }

  /** One undo brings back the unsolved level that a player leaves. */
  get #toSetAside(): [LevelSet, Attempt] | undefined {
    return logOf(this.history) && !isSolved(this.game) ? [this.set, this.#attempt] : this.#aside;
  }

  /** After counting `results`. */
  #bestsOf({ id }: LevelSet, results?: Bests): Bests {
    return this.store.best(id + (this.host.ignoreColors ? '-plain' : ''), results) ?? {};
  }

  /** The level that the page wants, or else the first that is not solved. */
  #firstAttempt(set: LevelSet, wanted: number): Attempt {
    const bests = this.#bestsOf(set);
    return { index: wanted ? wanted - 1 : set.levels.findIndex((_, index) => !bests[index]) };
  }

  #enter(set: LevelSet, { index, log, future }: Attempt, aside?: [LevelSet, Attempt]): void {
    this.set = set;
    this.index = Math.max(0, Math.min(index, set.levels.length - 1));
    this.pendingLevel = 0;
    const level = set.levels[this.index];
    this.#setHistory(
      historyFrom(this.host.ignoreColors ? withoutColors(level) : level, log, future),
    );
    this.#aside = aside;
  }

  #setHistory(history: History): void {
    const { lurd, pushes } = history.game;
    this.history = history;
    this.facing = lurd ? directionOfLetter(lurd.slice(-1)) : FACING_DOWN;
    this.#aside = undefined;
    if (isSolved(this.game))
      this.#bestsOf(this.set, { [this.index]: { moves: lurd.length, pushes } });
  }

  #act(reason: string, history?: History): boolean {
    if (!history) return false;
    this.#setHistory(history);
    const facts = reason === 'move' ? { direction: DIRECTIONS[this.facing] } : undefined;
    this.act({ reason, facts, won: reason !== 'undo' && isSolved(this.game) });
    return true;
  }
}
