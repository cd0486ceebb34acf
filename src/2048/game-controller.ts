import { BaseController } from '../shared/controller/base-controller.js';
import type { CommandMap } from '../shared/controller/commands.js';
import type { Listener, Opening } from '../shared/controller/controller-types.js';
import type { LoadRequest } from '../shared/controller/loads.js';
import { PageText } from '../shared/controller/page-text.js';
import type { PageUpdate } from '../shared/controller/page-update.js';
import type { Origin } from '../shared/controller/starting-point.js';
import type { Direction } from '../shared/core/direction.js';
import { resolveSeed } from '../shared/core/random.js';
import type { GameStatus } from '../shared/events.js';
import { readFile } from '../shared/files/read-file.js';
import type { Snapshot } from '../shared/storage/format.js';
import type { Kept } from '../shared/storage/game-store.js';
import type { Change, GameCommand, Screen } from './commands.js';
import type { Size } from './engine/board.js';
import { parseBoard } from './engine/board-text.js';
import { checkSaveSize, decodeSave, gameFromSave } from './engine/decode-save.js';
import { deal, move, redo, undo, type Game } from './engine/game.js';
import type { Game2048State } from './events.js';
import * as limits from './limits.js';
import { fitsPage, optionsOf, setupOf, type Attributes, type Options } from './options.js';
import { PageSize, sizeName } from './page-size.js';
import {
  afterMove,
  backAtStart,
  branchFrom,
  freshSession,
  sessionFromBoard,
  type EndReason,
  type Session,
} from './session.js';
import { FORMAT, snapshotOf, type StoredGame } from './stored.js';

export class GameController extends BaseController<{
  element: Attributes;
  options: Options;
  screen: Screen;
  change: Change;
  content: Session;
  stored: StoredGame;
  best: number;
  resumable: Session;
}> {
  readonly commands: CommandMap<GameCommand> = {
    ...this.commonCommands,
    move: ({ direction, byAutoplay }) => this.#move(direction, !!byAutoplay),
    undo: () => this.#undo(),
    redo: () => this.#redo(),
    end: () => this.#end(),
    'check-time': () => this.#checkTime(),
    resize: ({ size }) => this.startOver(() => this.#startAgain(this.#deal(size))),
    'load-save': ({ session }) => this.open(session),
    resume: ({ id }) => this.startOver(() => this.#takeUpRecent(id)),
    'play-from': ({ game }) => this.startOver(() => this.#startAgain(branchFrom(game))),
    'note-review': ({ id }) => this.#noteReview(id),
    'take-help': ({ cells }) => this.#takeHelp(cells),
  };

  readonly #pageText = new PageText(this.element);
  readonly #pageSize = new PageSize();
  /** It is there once `sync()` has run. */
  #session!: Session;

  constructor(element: Attributes, listener: Listener<Change>) {
    super(element, listener, FORMAT);
  }

  get session(): Session {
    return this.#session;
  }

  get game(): Game {
    return this.session.game;
  }

  /** Nothing while the game goes on. */
  get endReason(): EndReason | undefined {
    return limits.endReasonOf(this.session);
  }

  /** Whether restart returns to the page's position. */
  get hasPosition(): boolean {
    return !!this.page.origin.text;
  }

  get size(): Size {
    return this.#pageSize.pending ?? this.#session?.game ?? this.pageSize;
  }

  get pageSize(): Size {
    return this.#pageSize.asked;
  }

  /** The other games that the page's rules allow, newest first. */
  get recentGames(): Kept<StoredGame>[] {
    return this.keeper.otherGames('').filter((kept) => this.fits(kept));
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
      score,
      best: this.#best,
      moves,
      movesLeft: limits.movesLeft(session),
      timeLeft: limits.timeLeft(session),
      target,
      over: status === 'over',
      won: session.peak >= target,
      canUndo: this.library.hasAside || this.#canUndoMove,
      canRedo: this.#canRedo,
    });
  }

  /** Whether the page's rules let a new game start where this one stands. */
  allowsPlayFrom(game: Game): boolean {
    const { options } = this.page;
    if (!options.undoLimit || limits.limitsName(options)) return false;
    const isOwn = game.seed === this.game.seed && sizeName(game) === sizeName(this.game);
    const place = { controls: this.element.controls, hasOwnSetup: false };
    return isOwn || fitsPage({ game, undoLimit: options.undoLimit }, this.page, place);
  }

  setPageSize(side: keyof Size, cells: number): void {
    this.#pageSize.ask(side, cells, this.size);
  }

  /** For `screen="home"`, before the first draw. */
  startAtMenu(): void {
    this.switchScreen('home');
  }

  override hostConnected(): void {
    if (!this.page.connected) this.#pageSize.readNote(this.element);
    super.hostConnected();
  }

  protected readOrigin(): Origin {
    return { text: this.#pageText.text, src: this.element.src || '', daily: false };
  }

  protected readOptions(): Options {
    return optionsOf(this.element, this.#pageText.text, this.#pageSize);
  }

  protected readSetup(seed = resolveSeed(this.page.options.seed)): string {
    return setupOf(this.page, seed);
  }

  /** A daily game belongs to its own day, whatever the date is by now. */
  protected override get setup(): string {
    const isDaily = this.page.options.seed === 'daily' && !this.game.fromSave;
    return super.setup && isDaily ? this.readSetup(this.game.seed) : super.setup;
  }

  protected override readText(text: string): Session | undefined {
    try {
      return text ? this.#fromText(text) : undefined;
    } catch {
      // `read` reports it.
      return undefined;
    }
  }

  protected async read(request: LoadRequest, signal: AbortSignal): Promise<Session> {
    // Listeners that the page adds just after the tag hear of a wrong position too.
    if (request.text) return this.#fromText(await Promise.resolve(request.text));
    const save = decodeSave(await readFile(request, checkSaveSize, signal), request);
    return freshSession(gameFromSave(save, { fourChance: this.element.fourChance }), save.layout);
  }

  protected snapshot(): Snapshot<StoredGame> {
    return snapshotOf(this.#session, this.page.options.undoLimit);
  }

  protected readKept({ game }: Kept<StoredGame>): Session {
    return game;
  }

  protected fits(kept: Kept<StoredGame>): boolean {
    const { controls } = this.element;
    return fitsPage(kept.game, this.page, { controls, hasOwnSetup: this.hasOwnSetup(kept) });
  }

  protected resume(session: Session): void {
    this.#enter(session);
  }

  /** Taking `src` away leaves its game in play. */
  protected begin(update: PageUpdate<Options>, position?: Session): Change {
    if (!update.isNewPlace && !update.changed('source')) return this.follow(update);
    this.#startForPage(position ?? this.#deal(update.isNewPlace ? this.size : this.pageSize));
    return { reason: update.changed('source') ? 'load' : 'reset' };
  }

  protected follow({ changed }: PageUpdate<Options>): Change {
    const { game, deadline, ending } = this.session;
    const { source, noCards } = this.page.options;
    // A position has a size of its own.
    if (source) this.#pageSize.pending = undefined;
    if (noCards && this.screen === 'won') this.switchScreen('game');
    const isUnplayed = !game.step && !game.future.length && !deadline && !ending;
    const hasNewLimits = changed('moveLimit') || changed('timeLimit');
    const hasNewChance = changed('fourChance') && !game.moves && (!game.fromSave || !!source);
    const hasNewDeal = this.#pageSize.pending || changed('seed') || hasNewChance;
    if (hasNewDeal || (hasNewLimits && !isUnplayed)) {
      const file = !hasNewDeal && game.fromSave ? backAtStart(this.session) : undefined;
      this.#startForPage(this.readText(source) ?? file ?? this.#deal(this.size));
      return { reason: 'reset' };
    }
    if (hasNewLimits) {
      // Undo must not bring back a game that is free of them.
      this.writer.takeAside();
      this.#session = limits.withLimits(this.session, this.page.options);
    }
    return { reason: 'settings' };
  }

  protected enterFile(session: Session, { byPlayer, setsAside }: Opening): void {
    this.writer.replace({ setsAside });
    this.#enter(limits.openedUnder(this.page.options, session));
    if (byPlayer) this.act({ reason: 'load' });
    else this.commit({ reason: 'load' });
  }

  protected restart(): void {
    this.#startAgain(this.readText(this.page.origin.text) ?? this.#deal(this.game));
  }

  get #target(): number {
    return this.element.target ?? Math.min(2048, 2 ** this.game.cells.length);
  }

  get #best(): number {
    return this.store.bests.get(limits.bestIdOf(this.session)) ?? 0;
  }

  get #canUndoMove(): boolean {
    const { past, future } = this.game;
    const isAllowed = future.length < this.element.undoLimit && !limits.isClosed(this.session);
    return past.length > 0 && isAllowed;
  }

  get #canRedo(): boolean {
    return this.game.future.length > 0 && !limits.isClosed(this.session);
  }

  #move(direction: Direction, byAutoplay: boolean): boolean {
    const { session } = this;
    if (limits.isClosed(session)) {
      this.#checkTime();
      return false;
    }
    const game = move(session.game, direction, { undoLimit: this.element.undoLimit });
    if (game === session.game) return false;
    const next = afterMove(limits.withGame(session, game), this.#best, byAutoplay);
    const won = session.peak < this.#target && next.peak >= this.#target;
    const points = game.report?.points ?? 0;
    const change: Change = { reason: 'move', direction, points, won, byAutoplay };
    this.writer.takeAside();
    this.#enter(next);
    if (byAutoplay) this.commit(change);
    else this.act(change, won && !this.endReason && !this.element.noCards ? 'won' : 'game');
    return true;
  }

  #undo(): boolean {
    if (this.bringBack({ reason: 'undo' })) return true;
    if (!this.#canUndoMove) return false;
    this.#play(limits.withGame(this.session, undo(this.game)), { reason: 'undo' });
    return true;
  }

  #redo(): boolean {
    if (!this.#canRedo) return false;
    this.#play(limits.withGame(this.session, redo(this.game)), { reason: 'redo' });
    return true;
  }

  /** A stuck game has had its `game-over`, and only loses its undo. */
  #end(): boolean {
    // A tab that was hidden must not end a stale copy of the game.
    this.keeper.catchUp();
    if (this.#checkTime()) return true;
    const { endReason } = this;
    if (endReason && !this.#canUndoMove) return false;
    this.startOver(() => this.writer.takeAside());
    this.keeper.playerActed();
    this.#close(endReason ?? 'page');
    return true;
  }

  #checkTime(): boolean {
    if (limits.isOverdue(this.session)) this.keeper.catchUp();
    if (!limits.isOverdue(this.session)) return false;
    this.#close('time');
    return true;
  }

  /** The card takes the place of a menu, but not of another game that is being watched. */
  #close(ending: EndReason): void {
    this.#amend(limits.ended(this.session, ending));
    if (this.screen !== 'replay') this.switchScreen('game');
    this.commit({ reason: ending === 'stuck' ? 'settings' : 'over' });
    this.keeper.autosave.flush();
  }

  #takeHelp(cells: readonly number[]): boolean {
    if (cells !== this.game.cells || this.endReason) return false;
    this.#amend({ game: { ...this.game, assisted: true } });
    return true;
  }

  /** Of the finished games, only the one in play and the one set aside can be played on. */
  #noteReview(id: string): void {
    if (id === this.session.id) return this.#amend({ isReviewed: true });
    if (id !== this.writer.inPlay?.aside?.game.id) return;
    this.writer.amendAside((stored) => ({ ...stored, isReviewed: true }));
    this.#amend({});
  }

  /** A game that is stored must not lose this by a reload, even if the player does nothing more. */
  #amend(marks: Partial<Session>): void {
    this.#session = { ...this.session, ...marks };
    if (this.writer.inPlay?.kept) this.keeper.playerActed();
    this.storeSoon();
  }

  #takeUpRecent(id: string): void {
    const kept = this.recentGames.find((each) => each.id === id);
    this.takeUp(kept, { reason: 'load' });
  }

  #deal(size: Size): Session {
    return freshSession(deal(size, this.element.fourChance, this.element.seed));
  }

  #fromText(text: string): Session {
    const { fourChance, seed } = this.element;
    return sessionFromBoard(parseBoard(text), fourChance, resolveSeed(seed));
  }

  #startForPage(session: Session): void {
    this.writer.replace();
    this.#enter(limits.withLimits(session, this.page.options));
  }

  #startAgain(session: Session): void {
    // The page hears of the old game's end first, even where its timer is late.
    this.#checkTime();
    this.writer.replace({ setsAside: true });
    this.#play(limits.withLimits(session, this.page.options), { reason: 'reset' });
  }

  /** It closes the win card, and leaves a menu open. */
  #enter(session: Session): void {
    this.#session = session;
    this.#pageSize.pending = undefined;
    if (this.screen === 'won') this.switchScreen('game');
    if (session.ranked) this.store.bests.add(limits.bestIdOf(session), session.game.score);
  }

  #play(session: Session, change: Change): void {
    this.#enter(session);
    this.act(change);
  }
}
