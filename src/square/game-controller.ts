import {
  ArcadeController,
  type ArcadeHost,
  type Change,
  type Listener,
} from '../shared/arcade-controller.js';
import { directionIndex, type Direction } from '../shared/core/direction.js';
import { resolveSeed, seedRandom } from '../shared/core/random.js';
import { LevelStore } from '../shared/levels/level-store.js';
import { PageLevels } from '../shared/levels/page-levels.js';
import type { LoadRequest } from '../shared/loading.js';
import type { Level } from './engine/board.js';
import { move, replay, seedFor, type Game, type Turn } from './engine/game.js';
import type { GameSquareResult, GameSquareState } from './events.js';
import { OWN_PACK, type Pack, type Progress, type Session } from './session.js';

interface Host extends ArcadeHost {
  seed: string | number | null;
  source: string | null;
}

/** Levels may also come as the page's text, or be generated for a date. */
export interface LevelRequest extends LoadRequest {
  text?: string;
  day?: string;
}

type Settings = Record<'connected' | 'seed' | 'origin' | 'storageKey' | 'noStorage', unknown>;

export class GameController extends ArcadeController<'levels', Host> {
  // These are there once `sync()` has run.
  session!: Session;
  game!: Game;
  /** The bests are turns, by board and seed. */
  #store!: LevelStore<Progress, number, Pack>;
  #applied?: Settings;
  readonly #pageLevels = new PageLevels(this.host);
  /** The level that the page asked for, which the player may since have left. 0 is none. */
  #pageLevel = 0;
  #pendingLevel = 0;
  #setup = '';
  /** Resolved once, so that midnight does not change a daily game under way. */
  #seed?: string;
  /** Nothing is stored until the player has done something. */
  #engaged = false;

  constructor(host: Host, listener: Listener) {
    super(host, listener, 'square');
  }

  get level(): number {
    return this.#pendingLevel || (this.session?.attempt.level ?? 1);
  }

  /** The new game waits for `sync()`, so that setting the level and the seed starts one. */
  setPageLevel(level: number): void {
    if (level === this.#pageLevel && !level) return;
    if (level !== this.level) this.#pendingLevel = level || 1;
    this.#pageLevel = level;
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
    return this.#store.best(String(seedRandom(level.rows.join() + seed)), turns);
  }

  sync(): void {
    const { host } = this;
    const request = this.#pageRequest;
    // In a form that compares: frameworks write "unset" as null, undefined or "".
    const now: Settings = {
      connected: this.connected,
      seed: String(host.seed ?? ''),
      origin: request ? (request.text ?? request.url ?? 'daily') : '',
      storageKey: host.storageKey || '',
      noStorage: !!host.noStorage,
    };
    const before = this.#applied;
    const changed = (name: keyof Settings) => now[name] !== before?.[name];
    const { level, session } = this;
    const levelChanged = !!this.#pendingLevel;
    if (!levelChanged && !(Object.keys(now) as (keyof Settings)[]).some(changed)) return;
    this.#applied = now;
    this.#pendingLevel = 0;
    if (changed('seed') || changed('origin')) this.#seed = resolveSeed(host.seed);
    this.#setup = [this.#pageLevel, seedRandom(now.origin as string), this.#seed].join();

    const starting = changed('connected');
    const switching = !starting && changed('storageKey');
    const usedEarly = starting && before && (this.#engaged || session.pack.id);
    const newOrigin = starting ? !usedEarly && !this.awaitedLoad : switching || changed('origin');
    const newStore = starting || switching || changed('noStorage');
    this.autosave.flush();
    if (newStore) this.#store = new LevelStore(this.place.keys, Math.min);
    if (switching) this.#engaged = false;
    if (newOrigin) this.awaitedLoad = undefined;

    // A page that sets its options by script, after the first draw, must still find its game.
    const mayResume = !this.#engaged && !usedEarly && (newStore || session.setup !== this.#setup);
    const stored = mayResume && this.#resume();
    const toOwnLevels = !before || switching || (changed('origin') && !request);
    let next = stored || session;
    if (!stored && (toOwnLevels || levelChanged || changed('seed'))) {
      const pack = toOwnLevels ? OWN_PACK : session.pack;
      // A game that only stands in for the page's levels must not be resumed in their place.
      const setup = request && (newOrigin || !pack.id) ? '' : this.#setup;
      next = this.#begin(pack, toOwnLevels ? this.#pageLevel : level, setup);
    }
    if (request && newOrigin && now.connected && !stored) this.listener.needsFile(request);
    const reason = starting || stored ? 'restore' : next === session ? 'settings' : 'reset';
    this.#commit(next, { reason }, next === session ? this.game : undefined);
    // A listener may have changed a setting again.
    this.sync();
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
    const { pack, setup } = this.session;
    this.awaitedLoad = undefined;
    this.#act({ ...this.#begin(pack, level, setup), aside: this.#toSetAside }, { reason: 'reset' });
  }

  load(pack: Pack, byPlayer?: boolean): void {
    this.awaitedLoad = undefined;
    const session = this.#begin(pack, byPlayer ? 1 : this.#pageLevel, this.#setup);
    const change: Change = { reason: 'load', facts: { problems: pack.problems } };
    if (byPlayer) this.#act({ ...session, aside: this.#toSetAside }, change);
    else this.#commit(session, change);
  }

  protected write(): void {
    const { setup, pack, attempt, aside } = this.session;
    const setAside = aside?.pack === pack ? aside.attempt : undefined;
    this.#store.write(
      { setup, packId: pack.id, attempt, aside: setAside },
      pack.id ? pack : undefined,
    );
  }

  /** The stored game, if the page is still set up as it was. */
  #resume(): Session | undefined {
    const stored = this.#store.read();
    if (stored?.setup !== this.#setup) return undefined;
    const { setup, packId, attempt, aside } = stored;
    const pack = packId ? this.#store.readLevels() : OWN_PACK;
    if (pack?.id !== packId || !pack.levels[attempt.level - 1]) return undefined;
    return { setup, pack, attempt, aside: aside && { setup, pack, attempt: aside } };
  }

  /** The levels that the page asks for, if they are not the game's own. */
  get #pageRequest(): LevelRequest | undefined {
    const { text } = this.#pageLevels;
    const { src, seed } = this.host;
    if (text) return { text };
    if (src) return { url: String(src) };
    return seed === 'daily' && !this.#pageLevel ? { day: resolveSeed(seed) } : undefined;
  }

  get #toSetAside(): Session | undefined {
    return this.game.turns ? this.session : this.session.aside;
  }

  #seedOf(level: Level): string {
    return seedFor(level, this.#seed);
  }

  #begin(pack: Pack, wanted: number, setup: string): Session {
    const level = Math.min(wanted || 1, pack.levels.length);
    const seed = this.#seedOf(pack.levels[level - 1]);
    return { setup, pack, attempt: { level, seed, history: [] } };
  }

  #withHistory(history: readonly Turn[]): Session {
    return { ...this.session, attempt: { ...this.session.attempt, history }, aside: undefined };
  }

  /** A change that the player made, directly or through the page's own controls. */
  #act(session: Session, change: Change, game?: Game): void {
    this.#engaged = true;
    this.screen = 'game';
    this.#commit(session, change, game);
  }

  #commit(session: Session, change: Change, game?: Game): void {
    const { level, seed, history } = session.attempt;
    this.session = session;
    this.game = game ?? replay(session.pack.levels[level - 1], seed, history);
    if (this.#engaged) this.autosave.request();
    this.listener.changed(change);
  }
}
