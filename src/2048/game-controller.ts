import {
  ArcadeController,
  type ArcadeHost,
  type Change,
  type Listener,
} from '../shared/arcade-controller.js';
import type { Direction } from '../shared/core/direction.js';
import { resolveSeed } from '../shared/core/random.js';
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

/** In a form that compares: frameworks write "unset" as null, undefined or "". */
function readSettings(host: Host, connected: boolean) {
  const { fourChance, target, undoLimit } = host;
  const [seed, src, storageKey] = [host.seed, host.src, host.storageKey].map((text) =>
    String(text ?? ''),
  );
  const noStorage = !!host.noStorage;
  return { seed, src, storageKey, noStorage, fourChance, target, undoLimit, connected };
}

type Settings = ReturnType<typeof readSettings>;

export class GameController extends ArcadeController<'won' | 'saves' | 'rest' | 'replay', Host> {
  /** The bests are scores, by board size. It is there once `sync()` has run. */
  store!: GameStore<Progress, number>;
  /** It is there once `sync()` has run, which every use of the game does first. */
  #progress!: Progress;
  #applied?: Settings;
  /** The size that the page asked for, which the player may since have changed. */
  #pageSize: Size = { width: DEFAULT_SIZE, height: DEFAULT_SIZE };
  #pendingSize?: Size;
  /** Nothing is stored until the player has done something. */
  #engaged = false;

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

  get #setup(): string {
    const { width, height } = this.#pageSize;
    return JSON.stringify([width, height, resolveSeed(this.host.seed), this.host.src || null]);
  }

  /** The page sets one side. The new game waits for `sync()`, so that setting both deals once. */
  setPageSize(side: keyof Size, cells: number): void {
    if (cells === this.size[side]) return;
    this.#pageSize = { ...this.#pageSize, [side]: cells };
    this.#pendingSize = { ...this.size, [side]: cells };
  }

  sync(): void {
    const now = readSettings(this.host, this.connected);
    const before = this.#applied;
    const changed = (name: keyof Settings) => now[name] !== before?.[name];
    const size = this.size;
    const resized = !!this.#pendingSize;
    if (!resized && !(Object.keys(now) as (keyof Settings)[]).some(changed)) return;
    this.#applied = now;
    this.#pendingSize = undefined;

    const starting = changed('connected');
    const switching = !starting && changed('storageKey');
    const unplayed = !before || (!this.game.moves && !this.game.fromSave);
    const loadedEarly = starting && !unplayed;
    this.autosave.flush();
    const newStore = starting || switching || changed('noStorage');
    if (newStore) this.store = new GameStore(this.place.keys, Math.max);
    if (switching) this.#engaged = false;

    // A page that sets its options by script, after the first draw, must still find its game.
    const mayResume = newStore || this.session.setup !== this.#setup;
    const record = mayResume && !this.#engaged && !loadedEarly ? this.store.read() : undefined;
    const stored = record?.session.setup === this.#setup && record;
    const dealsAgain =
      resized || switching || changed('seed') || (unplayed && changed('fourChance'));

    if (stored) this.#adopt(stored, 'restore');
    else if (dealsAgain) this.#adopt({ session: this.#deal(size) }, starting ? 'restore' : 'reset');
    else this.#adopt(this.#progress, starting ? 'restore' : 'settings');
    // At the start, `load()` and `file` beat `src`.
    const wantsSource = starting ? !loadedEarly && !this.awaitedLoad : switching || changed('src');
    if (now.src && now.connected && wantsSource && !stored)
      this.listener.needsFile({ url: now.src });
    // A listener may have changed a setting again.
    this.sync();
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
    if (byAutoplay) this.#commit(progress, change);
    else this.#act(progress, change);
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
    this.awaitedLoad = undefined;
    const session = { ...loaded, setup: this.#setup };
    if (byPlayer) this.#act({ session, aside: this.#toSetAside }, { reason: 'load' });
    else this.#adopt({ session }, 'load');
  }

  markAssisted(): void {
    const session = { ...this.session, game: { ...this.game, assisted: true } };
    this.#progress = { ...this.#progress, session };
    if (this.#engaged) this.autosave.request();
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
    return { ...freshSession(deal(size, fourChance, seed)), setup: this.#setup };
  }

  /** A change that the page made. It leaves a menu open. */
  #adopt(progress: Progress, reason: string): void {
    if (this.screen === 'won' && progress !== this.#progress) this.screen = 'game';
    this.#commit(progress, { reason });
  }

  /** A change that the player made, directly or through the page's own controls. */
  #act(progress: Progress, change: Change): void {
    this.#engaged = true;
    this.screen = change.won && !progress.session.game.over ? 'won' : 'game';
    this.#commit(progress, change);
  }

  #commit(progress: Progress, change: Change): void {
    const { game, ranked } = progress.session;
    this.#progress = progress;
    if (ranked) this.#best(game.score);
    if (this.#engaged) this.autosave.request();
    this.listener.changed(change);
  }
}
