import type { CommandMap, CommonChange } from '../shared/controller/commands.js';
import { Controller } from '../shared/controller/controller.js';
import type {
  Opening,
  OptionsUpdate,
  Playthrough,
  Results,
} from '../shared/controller/controller.js';
import { Days, type Try } from '../shared/controller/days.js';
import type { Direction } from '../shared/core/direction.js';
import type { GameStatus } from '../shared/events.js';
import type { Change, GameCommand } from './commands.js';
import { dayOf, dayRulesOf, isUnderWay } from './day-game.js';
import { maxTile, type Size } from './engine/board.js';
import { deal, move, redo, undo, type Game } from './engine/game.js';
import { resultOf, type Game2048State } from './events.js';
import * as limits from './limits.js';
import { defaultTarget, isDailyPage, seedOf, type Options } from './options.js';
import {
  afterMove,
  backAtStart,
  branchFrom,
  freshSession,
  hasMoves,
  positionOf,
  practiceFrom,
  withoutReport,
} from './session.js';
import type { EndReason, Session } from './session.js';

export interface ControllerTypes {
  game: Session;
  file: Session;
  options: Options;
  change: Change;
}

/** What the controller knows of the player's past. */
export interface Past {
  /** The highest scores, by board size and rules. */
  bests: Results<number>;
  days: Results<readonly Try[]>;
  /** The games that are not in play, newest first. */
  games(): Playthrough<Session>[];
  /** Notes a change to one of those games. */
  update(playthrough: Playthrough<Session>): void;
}

export class GameController extends Controller<ControllerTypes> {
  readonly commands: CommandMap<GameCommand> = {
    ...this.commonCommands,
    move: ({ direction, byAutoplay }) => this.#move(direction, !!byAutoplay),
    undo: () => this.bringBack({ reason: 'undo' }) || this.#undo(),
    redo: () => this.#redo(),
    end: () => this.#end(),
    'check-time': () => this.#checkTime(),
    resize: ({ size }) => this.#startAgain(size),
    'open-day': ({ day, byPlayer }) => this.#openDay(day, byPlayer),
    'load-save': ({ session }) => this.open(session),
    resume: ({ playthrough }) => this.#resume(playthrough),
    'play-from': ({ game }) => this.#startFrom(branchFrom(game)),
    'practise-from': ({ game }) => this.#startFrom(practiceFrom(game)),
    'note-review': ({ id }) => this.#noteReview(id),
    'take-help': ({ cells }) => this.#takeHelp(cells),
  };

  readonly days: Days;
  readonly #past: Past;

  constructor(past: Past) {
    super();
    this.#past = past;
    this.days = new Days(past.days, () => ({
      zone: this.options.timeZone,
      rules: dayRulesOf(this.options),
    }));
  }

  get isDailyPage(): boolean {
    return isDailyPage(this.options);
  }

  get day(): string | undefined {
    return dayOf(this.session, this.options);
  }

  get attempt(): number | null {
    const { day, session } = this;
    return day ? this.days.attemptOf({ day, id: session.id }) : null;
  }

  get isUnderWay(): boolean {
    return isUnderWay(this.session);
  }

  get session(): Session {
    return this.current.game;
  }

  get game(): Game {
    return this.session.game;
  }

  /** Nothing while the game goes on. */
  get endReason(): EndReason | undefined {
    return limits.endReasonOf(this.session);
  }

  get status(): GameStatus {
    if (this.endReason) return 'over';
    return this.screen === 'won' ? 'won' : this.statusAfter(this.game.moves);
  }

  get state(): Game2048State {
    const { session, status } = this;
    const { seed, width, height, cells, score, moves } = session.game;
    const target = this.#target;
    return Object.freeze({
      status,
      id: session.id,
      seed,
      width,
      height,
      cells: Object.freeze([...cells]),
      maxTile: maxTile(session.game),
      score,
      best: this.#best,
      moves,
      movesLeft: limits.movesLeft(session),
      timeLeft: limits.timeLeft(session),
      target,
      over: status === 'over',
      won: session.peak >= target,
      canUndo: !!this.previous || this.#canUndoMove,
      canRedo: this.#canRedo,
      attempt: this.attempt,
      streak: this.days.streak,
      result: this.#result,
    });
  }

  /** For `screen="home"`, before the first draw. */
  startAtMenu(): void {
    this.switchScreen('home');
  }

  protected enterFirstGame(update: OptionsUpdate<Options>, position?: Session): void {
    const size =
      this.#requestedSize(update) ?? (update.isNewOrigin ? this.options.pageSize : this.game);
    if (position) this.#start(position);
    else this.#enterDeal(size);
  }

  protected applyOptions(update: OptionsUpdate<Options>): CommonChange['reason'] {
    const [{ changed }, { game, deadline, ending }] = [update, this.session];
    const { source, noCards } = this.options;
    // A position has a size of its own.
    const size = source ? undefined : this.#requestedSize(update);
    if (noCards && this.screen === 'won') this.switchScreen('game');
    const isUnplayed = !game.step && !game.future.length && !deadline && !ending;
    const hasNewLimits = changed('moveLimit') || changed('timeLimit');
    const hasNewChance = changed('fourChance') && !game.moves && (!game.fromSave || !!source);
    const hasNewDeal = size || changed('seed') || hasNewChance;
    if (hasNewDeal || (hasNewLimits && !isUnplayed)) {
      const file = !hasNewDeal && game.fromSave ? backAtStart(this.session) : undefined;
      const given = positionOf(this.options) ?? file;
      if (given) this.#start(given);
      else this.#enterDeal(size ?? game);
      return 'reset';
    }
    if (hasNewLimits) {
      // Undo must not bring back a game that is free of the new limits.
      this.forgetPrevious();
      this.#set(limits.withLimits(this.session, this.options));
    }
    return 'settings';
  }

  protected enterFile(session: Session, { isUndoable }: Opening): void {
    const { undoLimit } = this.options;
    const opened = limits.openedUnder(this.options, session);
    const loadedEnd = limits.endReasonOf(opened);
    this.replace({ game: { ...opened, undoLimit, loadedEnd } }, isUndoable);
  }

  /** The win card closes, and a menu stays open. */
  protected entered(): void {
    this.current.game = withoutReport(this.session);
    this.#noteResults();
    if (this.screen === 'won') this.switchScreen('game');
  }

  protected restart(): void {
    const position = positionOf(this.options);
    if (position) this.#startFrom(position);
    else this.#startAgain(this.game);
  }

  protected get isWorthAnUndo(): boolean {
    return hasMoves(this.session);
  }

  get #target(): number {
    return this.options.target ?? defaultTarget(this.game);
  }

  /** A file, position or save that was over when it came has had no `game-over`. */
  get #result(): Game2048State['result'] {
    const { session, endReason: reason } = this;
    const cameOver = reason === session.loadedEnd || (reason === 'stuck' && !session.game.step);
    if (!reason || cameOver) return null;
    return Object.freeze({ game: '2048', ...resultOf(this), reason });
  }

  get #best(): number {
    return this.#past.bests.get(limits.bestIdOf(this.session)) ?? 0;
  }

  get #canUndoMove(): boolean {
    const { past, future } = this.game;
    const isAllowed = future.length < this.options.undoLimit && !limits.isClosed(this.session);
    return past.length > 0 && isAllowed;
  }

  get #canRedo(): boolean {
    return this.game.future.length > 0 && !limits.isClosed(this.session);
  }

  #move(direction: Direction, byAutoplay: boolean): boolean {
    const { session, options } = this;
    if (limits.isClosed(session)) {
      this.#checkTime();
      return false;
    }
    const game = move(session.game, direction, { undoLimit: options.undoLimit });
    if (game === session.game) return false;
    const next = afterMove(limits.withGame(session, game), this.#best, byAutoplay);
    const won = session.peak < this.#target && next.peak >= this.#target;
    const points = game.report?.points ?? 0;
    const change: Change = { reason: 'move', direction, points, won, byAutoplay };
    this.forgetPrevious();
    this.#set(next);
    if (byAutoplay) this.report(change);
    else this.act(change, won && !this.endReason && !options.noCards ? 'won' : 'game');
    return true;
  }

  #undo(): boolean {
    if (!this.#canUndoMove) return false;
    this.#set(limits.withGame(this.session, undo(this.game)));
    this.act({ reason: 'undo' });
    return true;
  }

  #redo(): boolean {
    if (!this.#canRedo) return false;
    this.forgetPrevious();
    this.#set(limits.withGame(this.session, redo(this.game)));
    this.act({ reason: 'redo' });
    return true;
  }

  /** A stuck game has had its `game-over`, and only loses its undo. */
  #end(): boolean {
    if (this.#checkTime()) return true;
    const { endReason } = this;
    if (endReason && !this.#canUndoMove) return false;
    this.forgetPrevious();
    this.current.isPlayed = true;
    this.#close(endReason ?? 'page');
    return true;
  }

  #checkTime(): boolean {
    if (!limits.isOverdue(this.session)) return false;
    this.#close('time');
    return true;
  }

  /** The result card takes the place of a menu, but not of a game that is being watched or reviewed. */
  #close(ending: EndReason): void {
    this.#set(limits.ended(this.session, ending));
    if (this.screen !== 'replay' && this.screen !== 'review') this.switchScreen('game');
    this.report({ reason: ending === 'stuck' ? 'settings' : 'over' }, this.current.isPlayed);
  }

  #takeHelp(cells: readonly number[]): boolean {
    if (cells !== this.game.cells || this.endReason) return false;
    this.#amend(this.current, { game: { ...this.game, assisted: true } });
    return true;
  }

  /** A game that has left play can come back too: by the calendar, or on its own page. */
  #noteReview(id: string): void {
    const inPlay = [this.current, this.previous].find((each) => each?.game.id === id);
    if (inPlay) return this.#amend(inPlay, { isReviewed: true });
    for (const past of this.#past.games().filter(({ game }) => game.id === id))
      this.#past.update(Object.assign(past, { game: { ...past.game, isReviewed: true } }));
  }

  /** A game that has been played must not lose a mark by a reload, even if the player does nothing more. */
  #amend(playthrough: Playthrough<Session>, marks: Partial<Session>): void {
    playthrough.game = { ...playthrough.game, ...marks };
    this.reportAmendment(playthrough.isPlayed);
  }

  #resume(playthrough: Playthrough<Session>): void {
    this.replace(playthrough);
    this.act({ reason: 'load' });
  }

  #requestedSize({ changed }: OptionsUpdate<Options>): Size | undefined {
    return changed('sizeRequest') ? this.options.sizeRequest?.value : undefined;
  }

  /** Deals a game. If that is a day's, and the player has begun that day before, it is their own game instead. */
  #enterDeal(
    size: Size,
    { seed = seedOf(this.options), isUndoable = false, isRetry = false } = {},
  ): void {
    const dealt = limits.withLimits(
      freshSession(deal(size, this.options.fourChance, seed)),
      this.options,
    );
    const day = dayOf(dealt, this.options);
    const begun = day && !(isRetry && day === this.day) && this.#gameOn(day);
    if (begun) this.replace(begun, isUndoable && begun.game.id !== this.previous?.game.id);
    else this.#start(dealt, isUndoable);
  }

  /** The day's first try, or the latest if that is gone. */
  #gameOn(day: string): Playthrough<Session> | undefined {
    const ids = this.days.triesOn(day).map(({ id }) => id);
    if (!ids.length) return undefined;
    const games = this.#past
      .games()
      .filter(
        ({ game }) =>
          dayOf(game, this.options) === day && game.undoLimit === this.options.undoLimit,
      );
    return games.find(({ game }) => game.id === ids[0]) ?? games[0];
  }

  #openDay(day: string, byPlayer: boolean): void {
    if (day === this.day) return this.show('game');
    this.#checkTime();
    this.#enterDeal(this.options.pageSize, { seed: day });
    if (byPlayer) this.act({ reason: 'load' });
    else this.report({ reason: 'reset' });
  }

  #start(session: Session, isUndoable = false): void {
    const { undoLimit } = this.options;
    this.replace({ game: { ...limits.withLimits(session, this.options), undoLimit } }, isUndoable);
  }

  #startAgain(size: Size): void {
    this.#checkTime();
    this.#enterDeal(size, { isUndoable: true, isRetry: true });
    this.act({ reason: 'reset' });
  }

  #startFrom(session: Session): void {
    // The page hears of the old game's end first, even where its timer is late.
    this.#checkTime();
    this.#start(session, true);
    this.act({ reason: 'reset' });
  }

  #set(session: Session): void {
    this.current.game = { ...session, undoLimit: this.options.undoLimit };
    this.#noteResults();
  }

  #noteResults(): void {
    const [{ ranked, game, id }, { day }] = [this.session, this];
    if (day && game.moves)
      this.days.note({ day, id }, this.endReason && { score: game.score, isOwn: ranked });
    if (ranked && game.score > this.#best)
      this.#past.bests.add(limits.bestIdOf(this.session), game.score);
  }
}
