import type { CommandMap, CommonChange } from '../shared/controller/commands.js';
import type { Opening, OptionsUpdate, Results } from '../shared/controller/controller.js';
import { Days, type DayGame, type Try } from '../shared/controller/days.js';
import { LevelController } from '../shared/controller/level-controller.js';
import type { LevelHistory, LevelOptions } from '../shared/controller/level-controller.js';
import { directionIndex, type Direction } from '../shared/core/direction.js';
import { randomToken, seedRandom } from '../shared/core/random.js';
import type { GameStatus } from '../shared/events.js';
import type { Change, GameCommand } from './commands.js';
import type { Level } from './engine/board.js';
import { move, replay, seedFor, type Game, type Turn } from './engine/game.js';
import type { GameSquareResult, GameSquareState } from './events.js';
import {
  boardIdsOf,
  dayOf,
  hasTurns,
  isDaily,
  OWN_PACK,
  restarted,
  undone,
  type Attempt,
  type Pack,
  type Play,
} from './play.js';
import { dailyPack } from './read-pack.js';

export interface Options extends LevelOptions {
  seed: string;
  /** With `daily` turned into a date once, so that midnight does not change a game under way. */
  resolvedSeed: string | undefined;
  timeZone: string;
  /** Whether the page asks for each day's board. */
  isDailyPage: boolean;
}

export interface ControllerTypes {
  game: Play;
  file: Pack;
  options: Options;
  change: Change;
}

const bestIdOf = (level: Level, seed: string) => String(seedRandom(level.rows.join() + seed));

export class GameController extends LevelController<{
  collection: Pack;
  attempt: Attempt;
  options: Options;
  change: Change;
}> {
  readonly commands: CommandMap<GameCommand> = {
    ...this.levelCommands,
    move: ({ direction }) => this.#move(direction),
    undo: () => this.bringBack({ reason: 'undo' }) || this.#undo(),
    'open-day': ({ day, byPlayer }) => this.#openDay(day, byPlayer),
    'take-help': () => this.#takeHelp(),
  };

  readonly days: Days;
  readonly #bests: Results<number>;
  #game!: Game;

  /** `bests`: the fewest turns, by board and seed. */
  constructor(
    { bests, days }: { bests: Results<number>; days: Results<readonly Try[]> },
    history: LevelHistory<Pack, Attempt>,
  ) {
    super(() => OWN_PACK, history);
    this.#bests = bests;
    this.days = new Days(days, () => ({ zone: this.options.timeZone, rules: '' }));
  }

  get isDailyPage(): boolean {
    return this.options.isDailyPage;
  }

  get day(): string | undefined {
    return dayOf(this.collection);
  }

  get isUnderWay(): boolean {
    return this.game.status === 'playing' && this.game.turns > 0;
  }

  get attempt(): Attempt {
    return this.current.game.attempt;
  }

  get game(): Game {
    return this.#game;
  }

  get status(): GameStatus {
    const { status, turns } = this.game;
    return status === 'playing' ? this.statusAfter(turns) : status;
  }

  get state(): GameSquareState {
    const { level, seed, turns, doorsOpen } = this.game;
    return Object.freeze({
      status: this.status,
      ...this.result,
      levelCount: this.collection.levels.length,
      title: level.title,
      best: this.bestOf(level, seed) ?? null,
      doorsOpen,
      streak: this.days.streak,
      canUndo: turns > 0 || this.undoBringsBack,
      result: this.status === 'over' ? Object.freeze({ game: 'square', ...this.result }) : null,
    });
  }

  get result(): GameSquareResult {
    const { seed, turns } = this.game;
    const attempt = this.#dayGame ? this.days.attemptOf(this.#dayGame) : null;
    return { level: this.index + 1, seed, turns, attempt };
  }

  /** Whether undo would bring back another game, or the try before a restart. */
  get undoBringsBack(): boolean {
    return !!this.previous || (!this.game.turns && this.attempt.earlier.length > 0);
  }

  /** The fewest turns for a level and seed. */
  bestOf(level: Level, seed = this.#seedOf(level)): number | undefined {
    return this.#bests.get(bestIdOf(level, seed));
  }

  /** Only a game with the seed that the level has now. */
  leadsBackTo({ collection, index, attempt }: Play): boolean {
    return attempt.seed === this.#seedOf(collection.levels[index]);
  }

  protected override applyOptions(update: OptionsUpdate<Options>): CommonChange['reason'] {
    if (!update.changed('seed')) return super.applyOptions(update);
    this.startAfresh(this.collection, this.requestedLevel(update));
    return 'reset';
  }

  /** A day's board is found as it was left, won or not. */
  protected override enterFile(pack: Pack, opening: Opening): void {
    if (!dayOf(pack)) return super.enterFile(pack, opening);
    const left = this.lastGameOn(pack, 0);
    if (left) this.replace(left);
    else this.startAfresh(pack, 1, opening.isUndoable);
  }

  /** The level in play starts again if it has ended. */
  protected override chooseLevel(index: number): void {
    if (index === this.index && this.game.status !== 'playing') this.restart();
    else super.chooseLevel(index);
  }

  protected entered(): void {
    const { seed, history } = this.attempt;
    this.#game = replay(this.collection.levels[this.index], seed, history);
  }

  protected restart(): void {
    this.rewind();
    this.act({ reason: 'reset' });
  }

  protected get isWorthAnUndo(): boolean {
    return hasTurns(this.attempt);
  }

  protected newAttempt({ levels }: Pack, index: number): Attempt {
    const id = isDaily(levels[index]) ? randomToken() : undefined;
    return { id, seed: this.#seedOf(levels[index]), history: [], earlier: [] };
  }

  protected hasMoves = hasTurns;

  protected boardsOf = ({ levels }: Pack): readonly string[] => boardIdsOf(levels).ids;

  protected rewind(): void {
    this.setAttempt(restarted(this.attempt), false);
    this.entered();
  }

  /** Each restart begins another try. */
  get #dayGame(): DayGame | undefined {
    const [{ day }, { id = '', earlier }] = [this, this.attempt];
    return day ? { day, id: `${id}:${earlier.length}` } : undefined;
  }

  #openDay(day: string, byPlayer: boolean): void {
    if (day === this.day) this.show('game');
    else this.open(dailyPack(day), { byPlayer, isUndoable: byPlayer, isPageFile: false });
  }

  #takeHelp(): void {
    this.setAttempt({ ...this.attempt, isHelped: true }, false);
    this.reportAmendment(this.current.isPlayed);
  }

  #move(direction: Direction): boolean {
    const game = move(this.game, direction);
    if (game === this.game) return false;
    const isWon = game.status === 'won';
    if (isWon) this.#bests.add(bestIdOf(game.level, game.seed), game.turns);
    const openedDoors = game.doorsOpen && !this.game.doorsOpen;
    const turn: Turn = [directionIndex(direction), game.fell];
    this.forgetPrevious();
    this.setAttempt({ ...this.attempt, history: [...this.attempt.history, turn] }, isWon);
    this.#game = game;
    if (this.#dayGame)
      this.days.note(this.#dayGame, isWon ? { score: game.turns, isOwn: true } : undefined);
    this.act({ reason: 'move', direction, openedDoors });
    return true;
  }

  #undo(): boolean {
    if (!this.state.canUndo) return false;
    const attempt = undone(this.attempt);
    this.#game = replay(this.game.level, attempt.seed, attempt.history);
    this.setAttempt(attempt, this.#game.status === 'won');
    this.act({ reason: 'undo' });
    return true;
  }

  /** The day's board can be won only with its own seed. */
  #seedOf(level: Level): string {
    return seedFor(level, isDaily(level) ? undefined : this.options.resolvedSeed);
  }
}
