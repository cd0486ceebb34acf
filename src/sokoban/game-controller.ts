import { BaseController } from '../shared/controller/base-controller.js';
import type { CommandMap } from '../shared/controller/commands.js';
import type { CommonAttributes, Listener, Opening } from '../shared/controller/controller-types.js';
import type { LoadRequest } from '../shared/controller/loads.js';
import { PageLevel } from '../shared/controller/page-level.js';
import { PageText } from '../shared/controller/page-text.js';
import type { PageUpdate } from '../shared/controller/page-update.js';
import { originName, type Origin } from '../shared/controller/starting-point.js';
import { directionIndex, DIRECTIONS } from '../shared/core/direction.js';
import { seedRandom } from '../shared/core/random.js';
import { markLatest, type LevelGame } from '../shared/controller/level-games.js';
import type { GameStatus } from '../shared/events.js';
import type { Snapshot } from '../shared/storage/format.js';
import type { Kept } from '../shared/storage/game-store.js';
import type { Change, GameCommand, Screen } from './commands.js';
import { isSolved, type Game } from './engine/game.js';
import {
  advance,
  historyFrom,
  isHelped,
  lastTry,
  logOf,
  redo,
  restart,
  undo,
  withFuture,
  type History,
} from './engine/history.js';
import { directionOfLetter, LETTERS } from './engine/lurd.js';
import type { GameSokobanResult, GameSokobanState } from './events.js';
import { attemptIn, builtInSet, readLevelSet, type LevelSet, type Visit } from './level-set.js';
import { Progress } from './progress.js';
import { readLevels, type LevelFile } from './read-levels.js';
import { FORMAT, gamesIn, PACKER, snapshotOf, topicsOf } from './stored.js';
import type { Bests, StoredGame } from './stored.js';

interface Attributes extends CommonAttributes {
  source: string | null;
  ignoreColors: boolean;
}

interface Options {
  ignoreColors: boolean;
  levelRequests: number;
}

const FACING_DOWN = DIRECTIONS.indexOf('down');

const indexWithin = ({ levels }: LevelSet, index: number) =>
  Math.max(0, Math.min(index, levels.length - 1));

export class GameController extends BaseController<{
  element: Attributes;
  options: Options;
  screen: Screen;
  change: Change;
  content: LevelFile;
  stored: StoredGame;
  best: Bests;
  resumable: Visit;
}> {
  readonly commands: CommandMap<GameCommand> = {
    ...this.commonCommands,
    move: ({ direction }) => this.#walk(LETTERS[directionIndex(direction)]),
    walk: ({ moves }) => this.#walk(moves),
    undo: ({ count = 1 }) => this.#undo(count),
    redo: ({ byPlayback = false }) =>
      this.#play(redo(this.history), { reason: 'redo', byPlayback }),
    queue: ({ moves, isHelp }) => this.#queue(moves, isHelp),
    'choose-level': ({ index }) => this.#chooseLevel(index),
    'choose-game': ({ id }) => this.#chooseGame(id),
    'choose-collection': ({ id }) => this.#chooseCollection(id),
    'open-built-in': () => this.open({ set: builtInSet() }),
  };

  readonly #pageText = new PageText(this.element);
  readonly #pageLevel = new PageLevel();
  // These are there once `sync()` has run.
  #set!: LevelSet;
  #history!: History;
  #index = 0;
  #facing = FACING_DOWN;

  constructor(element: Attributes, listener: Listener<Change>) {
    super(element, listener, FORMAT);
  }

  get set(): LevelSet {
    return this.#set;
  }

  /** The level in play, from 0. */
  get index(): number {
    return this.#index;
  }

  /** From 1, and the page's request until that is entered. */
  get level(): number {
    return this.#pageLevel.pending || this.#index + 1;
  }

  get history(): History {
    return this.#history;
  }

  get game(): Game {
    return this.#history.game;
  }

  /** The way that the squirrel looks, as an index into `DIRECTIONS`. */
  get facing(): number {
    return this.#facing;
  }

  get progress(): Progress {
    return this.#progressIn(this.#set);
  }

  get pageHasLevels(): boolean {
    return !!originName(this.page.origin);
  }

  get collectionId(): string {
    return this.#set.id;
  }

  get levelGames(): LevelGame[] {
    const { id, former } = this.#set;
    const kept = [id, former?.id].flatMap((each) =>
      each ? this.keeper.otherGames(`${each}:`) : [],
    );
    const games = gamesIn(this.#set, kept).map(({ id, playedAt, game }) => {
      const moves = lastTry(game.log.replace(/!+$/, '')).length;
      const isUnderWay = !game.isWon && !!lastTry(game.log);
      return { id, playedAt, index: game.index, moves, isUnderWay };
    });
    return markLatest(games, this.#index, this.#set.levels.length);
  }

  /** Whether undo would bring back another game, or the try before a restart. */
  get undoBringsBack(): boolean {
    return this.library.hasAside || (!this.game.lurd && !!this.#history.earlier);
  }

  get result(): GameSokobanResult {
    const { lurd, pushes } = this.game;
    return { level: this.#index + 1, moves: lurd.length, pushes, lurd };
  }

  get status(): GameStatus {
    const { game } = this.#history;
    return isSolved(game) ? 'won' : this.statusAfter(game.lurd.length);
  }

  get state(): GameSokobanState {
    const { game, earlier, future } = this.#history;
    const { bests } = this.progress;
    const best = bests[this.#index];
    return Object.freeze({
      status: this.status,
      ...this.result,
      levelCount: this.#set.levels.length,
      solvedCount: Object.keys(bests).length,
      title: game.level.title,
      best: best ? { ...best } : null,
      canUndo: !!(game.lurd || earlier || this.library.hasAside),
      canRedo: !!future,
    });
  }

  setPageLevel(level: number): void {
    this.#pageLevel.ask(level, this.level);
  }

  protected readOrigin(): Origin {
    return { text: this.#pageText.text, src: String(this.element.src || ''), daily: false };
  }

  protected readOptions(): Options {
    return { ignoreColors: !!this.element.ignoreColors, levelRequests: this.#pageLevel.requests };
  }

  protected readSetup(): string {
    return [this.#pageLevel.asked, seedRandom(originName(this.page.origin))].join();
  }

  protected override readText(text: string): LevelFile | undefined {
    const set = readLevelSet(text);
    return set && { set };
  }

  protected read(request: LoadRequest, signal: AbortSignal): Promise<LevelFile> {
    return readLevels(request, signal);
  }

  protected snapshot(): Snapshot<StoredGame> {
    return snapshotOf(this.#set, this.#visit.attempt, isSolved(this.game));
  }

  protected readKept({ game, levels }: Kept<StoredGame>, pageFile?: LevelFile): Visit | undefined {
    const packed = PACKER.unpack(this.store.levels(levels));
    const sets = packed
      ? [packed]
      : [builtInSet(), pageFile?.set ?? readLevelSet(this.page.origin.text)];
    for (const set of sets) {
      const attempt = set && attemptIn(set, game);
      if (attempt) return { set, attempt };
    }
    return undefined;
  }

  protected fits(kept: Kept<StoredGame>): boolean {
    return this.hasOwnSetup(kept) || (!this.pageHasLevels && !this.#pageLevel.asked);
  }

  protected resume(visit: Visit): void {
    this.#enter(visit);
  }

  protected begin({ isNewOrigin }: PageUpdate<Options>, file?: LevelFile): Change {
    const set = file?.set ?? builtInSet();
    this.#progressIn(set).takeInFile();
    this.writer.replace();
    this.#enter({ set, attempt: { index: this.#firstIndex(set, this.#pageLevel.asked) } });
    return isNewOrigin ? { reason: 'load', problems: [] } : { reason: 'reset' };
  }

  protected follow(): Change {
    const index = indexWithin(this.#set, this.level - 1);
    if (index === this.#index) {
      // Entering the same level again applies `ignore-colors`.
      this.#enter(this.#visit);
      return { reason: 'settings' };
    }
    this.#returnTo(this.#set, index, false);
    return { reason: 'reset' };
  }

  protected enterFile({ set, saved }: LevelFile, opening: Opening): void {
    const { byPlayer, setsAside, isPageFile } = opening;
    const wanted = byPlayer ? 0 : this.#pageLevel.asked;
    this.#progressIn(set).takeInFile();
    if (saved || isPageFile) {
      this.writer.replace({ setsAside: setsAside && this.#isWorthAnUndo });
      this.#enter({ set, attempt: saved ?? { index: this.#firstIndex(set, wanted) } });
    } else {
      const level = wanted || this.#lastLevelIn(set);
      this.#returnTo(set, this.#firstIndex(set, level), setsAside);
    }
    const change: Change = { reason: 'load', problems: set.problems };
    if (byPlayer) this.act(change);
    else this.commit(change);
  }

  protected restart(): void {
    if (!this.#play(restart(this.#history), { reason: 'reset' })) this.act({ reason: 'reset' });
  }

  get #visit(): Visit {
    const { future, helped } = this.#history;
    const attempt = { index: this.#index, log: logOf(this.#history), future, helped: [...helped] };
    return { set: this.#set, attempt };
  }

  /** One undo brings back the unsolved level that a player leaves. */
  get #isWorthAnUndo(): boolean {
    return this.library.hasAside || (!!logOf(this.#history) && !isSolved(this.game));
  }

  /** The squirrel turns even when it is blocked. */
  #walk(moves: string): boolean {
    const history = advance(this.#history, moves);
    if (history) {
      const direction = DIRECTIONS[directionOfLetter(history.game.lurd.slice(-1))];
      return this.#play(history, { reason: 'move', direction });
    }
    if (moves && !isSolved(this.game)) this.#facing = directionOfLetter(moves.slice(-1));
    this.element.requestUpdate();
    return false;
  }

  #undo(count: number): boolean {
    if (this.bringBack({ reason: 'undo' })) return true;
    let history = undo(this.#history);
    for (let done = 1; history && done < count; done++) history = undo(history) ?? history;
    return this.#play(history, { reason: 'undo' });
  }

  #queue(future: string, isHelp?: boolean): void {
    this.#history = withFuture(this.#history, future, isHelp);
    this.act({ reason: 'screen' });
  }

  #chooseLevel(index: number): void {
    if (index === this.#index) return this.show('game');
    this.#returnTo(this.#set, index, true);
    this.act({ reason: 'reset' });
  }

  #chooseGame(id: string): void {
    const kept = this.store.find({ id, lineage: [] });
    const attempt = kept && attemptIn(this.#set, kept.game);
    if (!attempt) return;
    this.writer.replace({ by: { kept } });
    this.#enter({ set: this.#set, attempt });
    this.act({ reason: 'reset' });
  }

  #chooseCollection(id: string): void {
    if (id === this.#set.id) return this.show('game');
    const set = PACKER.unpack(this.store.levels(this.store.opened(id)?.levels));
    if (set) this.open({ set });
  }

  /** Enters a level as it was left. One that was solved starts again, with its solution an undo away. */
  #returnTo(set: LevelSet, index: number, setsAside: boolean): void {
    const stored = topicsOf(set, index).flatMap((topic) => this.keeper.gamesOn(topic));
    const kept = gamesIn(set, stored).at(0);
    // In a level that was left unsolved, undo takes back its own moves.
    const hasOwnUndo = !!kept && !kept.game.isWon;
    this.writer.replace({
      by: kept && { kept },
      setsAside: setsAside && !hasOwnUndo && this.#isWorthAnUndo,
    });
    this.#enter({ set, attempt: kept?.game ?? { index } });
    if (isSolved(this.game)) this.#setHistory(restart(this.#history) ?? this.#history);
  }

  #progressIn(set: LevelSet): Progress {
    return new Progress(this.store, set, !!this.element.ignoreColors);
  }

  /** From 1, or 0 if the set has not been played. */
  #lastLevelIn({ id, former }: LevelSet): number {
    const formerLevel = former && this.store.opened(former.id)?.level;
    return (
      this.store.opened(id)?.level ??
      (formerLevel ? former.indexes.indexOf(formerLevel - 1) + 1 : 0)
    );
  }

  /** The level that is wanted, from 1, or else the first that is not finished. */
  #firstIndex(set: LevelSet, wanted: number): number {
    return indexWithin(set, wanted ? wanted - 1 : this.#progressIn(set).firstUnfinished);
  }

  #enter({ set, attempt }: Visit): void {
    this.#set = set;
    this.#index = indexWithin(set, attempt.index);
    this.#pageLevel.pending = 0;
    this.progress.inherit();
    const level = this.progress.levelAt(this.#index);
    this.#setHistory(historyFrom(level, attempt.log, attempt.future, attempt.helped));
  }

  #setHistory(history: History): void {
    const { lurd } = history.game;
    this.#history = history;
    this.#facing = lurd ? directionOfLetter(lurd.slice(-1)) : FACING_DOWN;
    if (!isSolved(history.game)) return;
    if (isHelped(history)) this.progress.addHelped(this.#index);
    else this.progress.addSolutions({ [this.#index]: lurd });
  }

  #play(history: History | undefined, change: Change): boolean {
    if (!history) return false;
    this.writer.takeAside();
    this.#setHistory(history);
    this.act(change);
    return true;
  }
}
