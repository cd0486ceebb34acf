import type { ReactiveController } from '@lit/reactive-element';
import { directionIndex, type Direction } from '../shared/core/direction.js';
import { resolveSeed, seedRandom } from '../shared/core/random.js';
import { Autosave } from '../shared/storage/autosave.js';
import { StoragePlace } from '../shared/storage/storage-place.js';
import type { Level } from './engine/board.js';
import type { LevelProblem } from './engine/check-level.js';
import { move, replay, seedFor, type Game, type Turn } from './engine/game.js';
import type { GameSquareChangeDetail, GameSquareState } from './events.js';
import { GameStore } from './game-store.js';
import { requestOf, type GameHost, type LoadRequest } from './page-settings.js';
import { OWN_PACK, type Pack, type Session } from './session.js';

export type Screen = 'game' | 'home' | 'levels';

export interface Change {
  reason: GameSquareChangeDetail['reason'];
  direction?: Direction;
  problems?: readonly LevelProblem[];
}

export interface GameListener {
  changed(change: Change, before?: Game): void;
  needsLevels(request: LoadRequest): void;
}

type Settings = Record<'connected' | 'seed' | 'origin' | 'storageKey' | 'noStorage', unknown>;

/** Owns the game: plays it, keeps it in step with the page's settings, and stores it. */
export class GameController implements ReactiveController {
  screen: Screen = 'game';
  /** The latest load to be asked for, until it ends or something overtakes it. */
  awaitedLoad?: LoadRequest;
  // These are there once `sync()` has run, which every use of the game does first.
  session!: Session;
  game!: Game;
  #store!: GameStore;
  #applied?: Settings;
  readonly #host: GameHost;
  readonly #listener: GameListener;
  readonly #place: StoragePlace;
  readonly #autosave: Autosave;
  /** The level that the page asked for, which the player may since have left. 0 is none. */
  #pageLevel = 0;
  #pendingLevel = 0;
  #setup = '';
  /** Resolved once, so that midnight does not change a daily game under way. */
  #seed?: string;
  #connected = false;
  /** Nothing is stored until the player has done something. */
  #engaged = false;

  constructor(host: GameHost, listener: GameListener) {
    this.#host = host;
    this.#listener = listener;
    this.#place = new StoragePlace(host, 'square');
    this.#autosave = new Autosave(host, () => this.#store.write(this.session));
    host.addController(this);
  }

  hostConnected(): void {
    this.#connected = true;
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
    const { attempt, pack, aside } = this.session;
    const playing = this.screen === 'game' ? 'playing' : 'paused';
    return Object.freeze({
      status: status === 'playing' ? (turns ? playing : 'ready') : status,
      level: attempt.level,
      levelCount: pack.levels.length,
      title: level.title,
      seed,
      turns,
      best: this.#store.best(level, seed) ?? null,
      doorsOpen,
      canUndo: !!(turns || aside),
    });
  }

  bestOf(level: Level): number | undefined {
    return this.#store.best(level, this.#seedOf(level));
  }

  /** Acts on whatever the page has changed since the last call. */
  sync(): void {
    const host = this.#host;
    const request = requestOf(host, !!this.#pageLevel);
    // In a form that compares: frameworks write "unset" as null, undefined or "".
    const now: Settings = {
      connected: this.#connected,
      seed: String(host.seed ?? ''),
      origin: request?.kind === 'daily' ? 'daily' : (request?.from ?? ''),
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
    this.#autosave.flush();
    if (newStore) this.#store = new GameStore(this.#place.keys);
    if (switching) this.#engaged = false;
    if (newOrigin) this.awaitedLoad = undefined;

    // A page that sets its options by script, after the first draw, must still find its game.
    const mayResume = !this.#engaged && !usedEarly && (newStore || session.setup !== this.#setup);
    const stored = mayResume && this.#store.resume(this.#setup);
    const toOwnLevels = !before || switching || (changed('origin') && !request);
    let next = stored || session;
    if (!stored && (toOwnLevels || levelChanged || changed('seed'))) {
      const pack = toOwnLevels ? OWN_PACK : session.pack;
      // A game that only stands in for the page's levels must not be resumed in their place.
      const setup = request && (newOrigin || !pack.id) ? '' : this.#setup;
      next = this.#begin(pack, toOwnLevels ? this.#pageLevel : level, setup);
    }
    if (request && newOrigin && now.connected && !stored) this.#listener.needsLevels(request);
    const reason = starting || stored ? 'restore' : next === session ? 'settings' : 'reset';
    this.#commit(next, { reason }, next === session ? this.game : undefined);
    // A listener may have changed a setting again.
    this.sync();
  }

  move(direction: Direction): boolean {
    const game = move(this.game, direction);
    if (game === this.game) return false;
    if (game.status === 'won') this.#store.best(game.level, game.seed, game.turns);
    const turn: Turn = [directionIndex(direction), game.fell];
    const history = [...this.session.attempt.history, turn];
    this.#act(this.#withHistory(history), { reason: 'move', direction }, game);
    return true;
  }

  undo(): boolean {
    const { aside, attempt } = this.session;
    if (!this.state.canUndo) return false;
    this.#act(aside ?? this.#withHistory(attempt.history.slice(0, -1)), { reason: 'undo' });
    return true;
  }

  /** Starts this level again, or another. One undo brings the old game back. */
  start(level = this.level): void {
    const { pack, setup } = this.session;
    this.awaitedLoad = undefined;
    this.#act({ ...this.#begin(pack, level, setup), aside: this.#toSetAside }, { reason: 'reset' });
  }

  load(pack: Pack, problems: readonly LevelProblem[], byPlayer?: boolean): void {
    this.awaitedLoad = undefined;
    const session = this.#begin(pack, byPlayer ? 1 : this.#pageLevel, this.#setup);
    const change: Change = { reason: 'load', problems };
    if (byPlayer) this.#act({ ...session, aside: this.#toSetAside }, change);
    else this.#commit(session, change);
  }

  show(screen: Screen): void {
    if (screen === this.screen) return;
    this.screen = screen;
    this.#host.requestUpdate();
    this.#listener.changed({ reason: 'screen' });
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
    const before = this.game;
    const { level, seed, history } = session.attempt;
    this.session = session;
    this.game = game ?? replay(session.pack.levels[level - 1], seed, history);
    if (this.#engaged) this.#autosave.request();
    this.#host.requestUpdate();
    this.#listener.changed(change, before);
  }
}
