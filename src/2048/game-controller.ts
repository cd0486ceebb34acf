import {
  ArcadeController,
  type ArcadeHost,
  type Change,
  type Listener,
  type PageUpdate,
} from '../shared/arcade-controller.js';
import type { Direction } from '../shared/core/direction.js';
import { resolveSeed } from '../shared/core/random.js';
import type { LoadRequest } from '../shared/loading.js';
import { GameStore } from '../shared/storage/game-store.js';
import { DEFAULT_SIZE, maxTile, type Size } from './engine/board.js';
import { deal, move, redo, undo, type Game } from './engine/game.js';
import type { Game2048Result, Game2048State } from './events.js';
import {
  freshSession,
  withoutReport,
  type LoadedSession,
  type Progress,
  type Session,
} from './session.js';

interface Host extends ArcadeHost {
  seed: string | number | null;
  fourChance: number;
  target: number | null;
  undoLimit: number;
}

export interface MoveChange extends Change {
  facts?: { direction: Direction; points?: number };
}

export class GameController extends ArcadeController<'won' | 'saves' | 'rest' | 'replay', Host> {
  /** The bests are scores, by board size. */
  readonly store = new GameStore<Progress, number>(Math.max);
  /** It is there once `sync()` has run. */
  #progress!: Progress;
  /** The size that the page asked for, which the player may since have changed. */
  #pageSize: Size = { width: DEFAULT_SIZE, height: DEFAULT_SIZE };
  #pendingSize?: Size;

  constructor(host: Host, listener: Listener) {
    super(host, listener, '2048');
  }

  get session(): Session {
    return this.#progress.session;
  }

  get game(): Game {
    return this.session.game;
  }

  get size(): Size {
    return this.#pendingSize ?? this.#progress?.session.game ?? this.#pageSize;
  }

  get state(): Game2048State {
    const { width, height, cells, score, moves, over, future } = this.game;
    const target = this.#target;
    return Object.freeze({
      status: over ? 'over' : this.screen === 'won' ? 'won' : this.statusAfter(moves),
      width,
      height,
      cells: Object.freeze([...cells]),
      score,
      best: this.#best(),
      moves,
      target,
      over,
      won: this.session.peak >= target,
      canUndo: !!this.#progress.aside || this.#canUndoMove,
      canRedo: future.length > 0,
    });
  }

  get result(): Game2048Result {
    const { game, id } = this.session;
    const { seed, score, moves, width, height, undos, assisted, fromSave } = game;
    const counts = { score, moves, maxTile: maxTile(game), width, height, undos };
    return { id, seed, ...counts, assisted, fromSave };
  }

  get #target(): number {
    return this.host.target ?? Math.min(2048, 2 ** this.game.cells.length);
  }

  get #canUndoMove(): boolean {
    return this.game.past.length > 0 && this.game.future.length < this.host.undoLimit;
  }

  /** The page sets one side. The new game waits for `sync()`, so that setting both deals once. */
  setPageSize(side: keyof Size, cells: number): void {
    if (cells === this.size[side]) return;
    this.#pageSize = { ...this.#pageSize, [side]: cells };
    this.#pendingSize = { ...this.size, [side]: cells };
    this.requests++;
  }

  /** `byAutoplay` neither stops for a win nor counts as the player's doing. */
  move(direction: Direction, byAutoplay = false): boolean {
    const { session } = this;
    const game = move(session.game, direction, { undoLimit: this.host.undoLimit });
    if (game === session.game) return false;
    const peak = Math.max(session.peak, maxTile(game));
    const won = session.peak < this.#target && peak >= this.#target;
    const progress = { session: { ...session, game, peak, ranked: session.ranked && !byAutoplay } };
    const facts = { direction, points: game.report?.points };
    const change: MoveChange = { reason: 'move', facts, won, over: game.over };
    if (!byAutoplay) this.#act(progress, change);
    else {
      this.#enter(progress);
      this.commit(change);
    }
    return true;
  }

  undo(): boolean {
    const { session, aside } = this.#progress;
    if (!aside && !this.#canUndoMove) return false;
    this.#act({ session: aside ?? { ...session, game: undo(session.game) } }, { reason: 'undo' });
    return true;
  }

  redo(): boolean {
    const { session, aside } = this.#progress;
    const game = redo(session.game);
    if (game === session.game) return false;
    this.#act({ session: { ...session, game }, aside }, { reason: 'redo' });
    return true;
  }

  restart(size: Size = this.game): void {
    this.awaitedLoad = undefined;
    this.#act({ session: this.#deal(size), aside: this.#toSetAside }, { reason: 'reset' });
  }

  load(loaded: LoadedSession, byPlayer: boolean): void {
    this.opening();
    const session = { ...loaded, setup: this.readSetup() };
    if (byPlayer) return this.#act({ session, aside: this.#toSetAside }, { reason: 'load' });
    this.#enter({ session });
    this.commit({ reason: 'load' });
  }

  markAssisted(): void {
    const session = { ...this.session, game: { ...this.game, assisted: true } };
    this.#progress = { ...this.#progress, session };
    if (this.engaged) this.autosave.request();
  }

  protected settings() {
    const { src, seed, fourChance, target, undoLimit } = this.host;
    return { origin: src || '', seed: String(seed ?? ''), fourChance, target, undoLimit };
  }

  protected readSetup(): string {
    const { width, height } = this.#pageSize;
    return JSON.stringify([width, height, resolveSeed(this.host.seed), this.host.src || null]);
  }

  protected readOrigin(): LoadRequest | undefined {
    return this.host.src ? { url: this.host.src } : undefined;
  }

  protected resume(setup: string): boolean {
    const stored = this.store.read();
    if (stored?.session.setup !== setup) return false;
    this.#enter(stored);
    return true;
  }

  protected follow({ changed, fresh }: PageUpdate): Change {
    const deals =
      this.#pendingSize ||
      changed('seed') ||
      (fresh && changed('storageKey')) ||
      (changed('fourChance') && !this.game.moves && !this.game.fromSave);
    if (deals) this.#enter({ session: this.#deal(this.size) });
    return { reason: deals ? 'reset' : 'settings' };
  }

  protected write(): void {
    const { session, aside } = this.#progress;
    this.store.write({ session: withoutReport(session), aside });
  }

  /** The best score on a board of this size, after counting `score`. */
  #best(score?: number): number {
    return this.store.best(`${this.game.width}x${this.game.height}`, score) ?? 0;
  }

  get #toSetAside(): Session | undefined {
    const { session, aside } = this.#progress;
    const { moves, future } = session.game;
    return aside ?? (moves || future.length ? withoutReport(session) : undefined);
  }

  #deal(size: Size): Session {
    const { seed, fourChance } = this.host;
    // Read again, because `daily` may have moved on since the page set it.
    const setup = this.setup && this.readSetup();
    return { ...freshSession(deal(size, fourChance, seed)), setup };
  }

  /** It leaves a menu open. */
  #enter(progress: Progress): void {
    const { game, ranked } = progress.session;
    this.#progress = progress;
    this.#pendingSize = undefined;
    if (this.screen === 'won') this.screen = 'game';
    if (ranked) this.#best(game.score);
  }

  #act(progress: Progress, change: Change): void {
    this.#enter(progress);
    this.act(change, change.won && !change.over ? 'won' : 'game');
  }
}
