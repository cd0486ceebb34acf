import type { CommandMap, CommonChange } from '../shared/controller/commands.js';
import type { Opening, OptionsUpdate } from '../shared/controller/controller.js';
import { LevelController } from '../shared/controller/level-controller.js';
import type { LevelHistory, LevelOptions } from '../shared/controller/level-controller.js';
import { directionIndex, DIRECTIONS } from '../shared/core/direction.js';
import type { GameStatus } from '../shared/events.js';
import type { Change, GameCommand } from './commands.js';
import { isSolved, type Game } from './engine/game.js';
import {
  advance,
  historyFrom,
  isHelped,
  logOf,
  redo,
  restart,
  undo,
  withFuture,
} from './engine/history.js';
import type { History } from './engine/history.js';
import { directionOfLetter, LETTERS } from './engine/lurd.js';
import type { GameSokobanResult, GameSokobanState } from './events.js';
import {
  builtInSet,
  hasMoves,
  leadsTo,
  NO_MOVES,
  type Attempt,
  type LevelSet,
  type Play,
} from './level-set.js';
import { finishBy, Progress, type FinishResults } from './progress.js';
import { boardIdsOf } from './set-id.js';

export interface Options extends LevelOptions {
  ignoreColors: boolean;
}

export interface ControllerTypes {
  game: Play;
  file: LevelSet;
  options: Options;
  change: Change;
}

const FACING_DOWN = DIRECTIONS.indexOf('down');

export class GameController extends LevelController<{
  collection: LevelSet;
  attempt: Attempt;
  options: Options;
  change: Change;
}> {
  readonly commands: CommandMap<GameCommand> = {
    ...this.levelCommands,
    move: ({ direction }) => this.#walk(LETTERS[directionIndex(direction)]),
    walk: ({ moves }) => this.#walk(moves),
    undo: ({ count }) =>
      count ? this.#undo(count) : this.bringBack({ reason: 'undo' }) || this.#undo(1),
    redo: ({ byPlayback = false }) =>
      this.#play(redo(this.history), { reason: 'redo', byPlayback }),
    queue: ({ moves, isHelp }) => this.#queue(moves, isHelp),
  };

  readonly #results: FinishResults;
  #history!: History;
  #facing = FACING_DOWN;
  #hidesOwnGame = false;

  constructor(results: FinishResults, history: LevelHistory<LevelSet, Attempt>) {
    super(builtInSet, history);
    this.#results = results;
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

  /** Whether the file that has just opened has other moves on its level than the player's unfinished game there. */
  get hidesOwnGame(): boolean {
    return this.#hidesOwnGame;
  }

  get progress(): Progress {
    return this.#progressIn(this.collection);
  }

  /** Whether undo would bring back another game, or the try before a restart. */
  get undoBringsBack(): boolean {
    return !!this.previous || (!this.game.lurd && !!this.#history.earlier);
  }

  get result(): GameSokobanResult {
    const { lurd, pushes } = this.game;
    return { level: this.index + 1, moves: lurd.length, pushes, lurd };
  }

  get status(): GameStatus {
    return isSolved(this.game) ? 'won' : this.statusAfter(this.game.lurd.length);
  }

  get state(): GameSokobanState {
    const { game, earlier, future } = this.#history;
    const { progress } = this;
    return Object.freeze({
      status: this.status,
      ...this.result,
      levelCount: this.collection.levels.length,
      solvedCount: progress.solvedCount,
      title: game.level.title,
      best: progress.best(this.index) ?? null,
      canUndo: !!(game.lurd || earlier || this.previous),
      canRedo: !!future,
      result: null,
    });
  }

  protected override enterFirstGame(update: unknown, set?: LevelSet): void {
    this.#progressIn(set ?? builtInSet()).takeInFile();
    super.enterFirstGame(update, set);
  }

  protected override applyOptions(update: OptionsUpdate<Options>): CommonChange['reason'] {
    if (update.changed('ignoreColors')) this.entered();
    return super.applyOptions(update);
  }

  /** A download of ours brings its games along, and goes on with the one that was in play. */
  protected override enterFile(file: LevelSet, opening: Opening): void {
    this.#progressIn(file).takeInFile();
    const { saved = [], ...collection } = file;
    if (!saved.length || opening.isUpdate)
      return super.enterFile(saved.length ? collection : file, opening);
    const [inPlay, ...others] = saved.map((game) => ({ ...game, collection }));
    const own = this.lastGameOn(collection, inPlay.index);
    for (const play of others) this.#keep(play);
    const isHidden = !!own && !own.game.isWon && !leadsTo(own.game.attempt, inPlay.attempt);
    if (isHidden) this.replace(own);
    this.replace({ game: inPlay }, opening.isUndoable || isHidden);
    this.#hidesOwnGame = isHidden;
  }

  protected entered(): void {
    const { log, future, helped } = this.current.game.attempt;
    this.#hidesOwnGame = false;
    this.#results.inherit?.(this.collection);
    this.#show(historyFrom(this.progress.levelAt(this.index), log, future, helped));
  }

  protected restart(): void {
    if (!this.#play(restart(this.#history), { reason: 'reset' })) this.act({ reason: 'reset' });
  }

  protected get isWorthAnUndo(): boolean {
    return !!logOf(this.#history) && !isSolved(this.game);
  }

  protected newAttempt = (): Attempt => NO_MOVES;

  protected leadsBackTo = (): boolean => true;

  protected hasMoves = hasMoves;

  protected boardsOf = ({ levels }: LevelSet): readonly string[] => boardIdsOf(levels).ids;

  protected rewind(): void {
    this.#setHistory(restart(this.#history) ?? this.#history);
  }

  protected override firstIndexIn(set: LevelSet): number {
    return this.#progressIn(set).firstUnfinished;
  }

  /** The squirrel turns even when it is blocked. */
  #walk(moves: string): boolean {
    const history = advance(this.#history, moves);
    if (history) {
      const direction = DIRECTIONS[directionOfLetter(history.game.lurd.slice(-1))];
      return this.#play(history, { reason: 'move', direction });
    }
    if (moves && !isSolved(this.game)) this.#facing = directionOfLetter(moves.slice(-1));
    this.reportAmendment();
    return false;
  }

  #undo(count: number): boolean {
    let history = undo(this.#history);
    for (let done = 1; history && done < count; done++) history = undo(history) ?? history;
    return this.#play(history, { reason: 'undo' });
  }

  #queue(future: string, isHelp?: boolean): void {
    this.#setHistory(withFuture(this.#history, future, isHelp));
    this.act({ reason: 'screen' });
  }

  /** The player's own game on that level stays the latest, unless the file's goes on from it. */
  #keep(play: Play): void {
    const own = this.lastGameOn(play.collection, play.index)?.game.attempt;
    if (own && leadsTo(play.attempt, own)) return;
    this.levelHistory.keep(play, { isLatest: !own || leadsTo(own, play.attempt) });
  }

  #progressIn(set: LevelSet): Progress {
    return new Progress(this.#results, set, this.options.ignoreColors);
  }

  #play(history: History | undefined, change: Change): boolean {
    if (!history) return false;
    this.forgetPrevious();
    this.#setHistory(history);
    this.act(change);
    return true;
  }

  #setHistory(history: History): void {
    const { future, helped, game } = history;
    this.setAttempt({ log: logOf(history), future, helped }, isSolved(game));
    this.#show(history);
  }

  #show(history: History): void {
    const { lurd } = history.game;
    this.#history = history;
    this.#facing = lurd ? directionOfLetter(lurd.slice(-1)) : FACING_DOWN;
    if (!isSolved(history.game)) return;
    this.progress.add([[this.index, isHelped(history) ? [] : finishBy(lurd)]]);
  }
}
