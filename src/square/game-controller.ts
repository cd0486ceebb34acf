import type { Change, Listener, PageUpdate } from '../shared/arcade-controller.js';
import { directionIndex, type Direction } from '../shared/core/direction.js';
import { resolveSeed, seedRandom } from '../shared/core/random.js';
import { LevelController, type LevelHost } from '../shared/levels/level-controller.js';
import { LevelStore } from '../shared/levels/level-store.js';
import type { LoadRequest } from '../shared/loading.js';
import type { Level } from './engine/board.js';
import { move, replay, seedFor, type Game, type Turn } from './engine/game.js';
import type { GameSquareResult, GameSquareState } from './events.js';
import { OWN_PACK, type Pack, type Progress, type Session } from './session.js';

interface Host extends LevelHost {
  seed: string | number | null;
}

/** Levels may also come as the page's text, or be generated for a date. */
export interface LevelRequest extends LoadRequest {
  text?: string;
  day?: string;
}

export class GameController extends LevelController<never, Host> {
  // These are there once `sync()` has run.
  session!: Session;
  game!: Game;
  /** The bests are turns, by board and seed. */
  readonly store = new LevelStore<Progress, number, Pack>(Math.min);
  /** Resolved once, so that midnight does not change a daily game under way. */
  #seed?: string;

  constructor(host: Host, listener: Listener) {
    super(host, listener, 'square');
  }

  get level(): number {
    return this.pendingLevel || (this.session?.attempt.level ?? 1);
  }

  get state(): GameSquareState {
    const { level, seed, turns, doorsOpen, status } = this.game;
    const { pack, aside } = this.session;
    return Object.freeze({
      status: status === 'playing' ? this.statusAfter(turns) : status,
      ...this.result,
      levelCount: pack.levels.length,
      title: level.title,
      best: this.bestOf(level, seed) ?? null,
      doorsOpen,
      canUndo: !!(turns || aside),
    });
  }

  get result(): GameSquareResult {
    const { seed, turns } = this.game;
    return { level: this.session.attempt.level, seed, turns };
  }

  /** The fewest turns for a level and seed, after counting a win in `turns`. */
  bestOf(level: Level, seed = this.#seedOf(level), turns?: number): number | undefined {
    return this.store.best(String(seedRandom(level.rows.join() + seed)), turns);
  }

  move(direction: Direction): boolean {
    const game = move(this.game, direction);
    if (game === this.game) return false;
    const [won, over] = [game.status === 'won', game.status === 'over'];
    if (won) this.bestOf(game.level, game.seed, game.turns);
    const turn: Turn = [directionIndex(direction), game.fell];
    const history = [...this.session.attempt.history, turn];
    this.#act(
      this.#withHistory(history),
      { reason: 'move', facts: { direction }, won, over },
      game,
    );
    return true;
  }

  undo(): boolean {
    const { aside, attempt } = this.session;
    if (!this.state.canUndo) return false;
    this.#act(aside ?? this.#withHistory(attempt.history.slice(0, -1)), { reason: 'undo' });
    return true;
  }

  /** Starts this level again, or another. One undo brings the old game back. */
  restart(level = this.level): void {
    this.awaitedLoad = undefined;
    const session = this.#begin(this.session.pack, level);
    this.#act({ ...session, aside: this.#toSetAside }, { reason: 'reset' });
  }

  load(pack: Pack, byPlayer?: boolean): void {
    this.opening();
    const session = this.#begin(pack, byPlayer ? 1 : this.pageLevel);
    const change = { reason: 'load', facts: { problems: pack.problems } };
    if (byPlayer) return this.#act({ ...session, aside: this.#toSetAside }, change);
    this.#enter(session);
    this.commit(change);
  }

  protected settings() {
    const request = this.readOrigin();
    const origin = request ? (request.text ?? request.url ?? 'daily') : '';
    return { origin, seed: String(this.host.seed ?? '') };
  }

  protected readSetup({ changed }: PageUpdate): string {
    if (changed('seed') || changed('origin')) this.#seed = resolveSeed(this.host.seed);
    return [this.pageLevel, seedRandom(this.settings().origin), this.#seed].join();
  }

  protected readOrigin(): LevelRequest | undefined {
    const { text } = this.pageLevels;
    const { src, seed } = this.host;
    if (text) return { text };
    if (src) return { url: String(src) };
    return seed === 'daily' && !this.pageLevel ? { day: resolveSeed(seed) } : undefined;
  }

  protected resume(setup: string): boolean {
    const stored = this.store.read();
    if (stored?.setup !== setup) return false;
    const { packId, attempt, aside } = stored;
    const pack = packId ? this.store.readLevels() : OWN_PACK;
    if (pack?.id !== packId || !pack.levels[attempt.level - 1]) return false;
    this.#enter({ pack, attempt, aside: aside && { pack, attempt: aside } });
    return true;
  }

  protected follow({ changed, begins }: PageUpdate): Change {
    if (begins) {
      this.#enter(this.#begin(OWN_PACK, this.pageLevel));
      return changed('origin') ? { reason: 'load', facts: { problems: [] } } : { reason: 'reset' };
    }
    if (!this.pendingLevel && !changed('seed')) return { reason: 'settings' };
    this.#enter(this.#begin(this.session.pack, this.level));
    return { reason: 'reset' };
  }

  protected write(): void {
    const { pack, attempt, aside } = this.session;
    const setAside = aside?.pack === pack ? aside.attempt : undefined;
    const progress = { setup: this.setup, packId: pack.id, attempt, aside: setAside };
    this.store.write(progress, pack.id ? pack : undefined);
  }

  get #toSetAside(): Session | undefined {
    return this.game.turns ? this.session : this.session.aside;
  }

  #seedOf(level: Level): string {
    return seedFor(level, this.#seed);
  }

  #begin(pack: Pack, wanted: number): Session {
    const level = Math.min(wanted || 1, pack.levels.length);
    const seed = this.#seedOf(pack.levels[level - 1]);
    return { pack, attempt: { level, seed, history: [] } };
  }

  #withHistory(history: readonly Turn[]): Session {
    return { pack: this.session.pack, attempt: { ...this.session.attempt, history } };
  }

  #act(session: Session, change: Change, game?: Game): void {
    this.#enter(session, game);
    this.act(change);
  }

  #enter(session: Session, game?: Game): void {
    const { level, seed, history } = session.attempt;
    this.session = session;
    this.game = game ?? replay(session.pack.levels[level - 1], seed, history);
    this.pendingLevel = 0;
  }
}
