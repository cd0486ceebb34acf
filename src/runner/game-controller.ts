import { ArcadeController, type ArcadeHost, type Listener } from '../shared/arcade-controller.js';
import { seedRandom } from '../shared/core/random.js';
import type { GameStatus } from '../shared/events.js';
import { PageLevels } from '../shared/levels/page-levels.js';
import { GameStore } from '../shared/storage/game-store.js';
import { builtInCourse, customCourse, type Course } from './course.js';
import { newRun, progressOf, type Run } from './engine/run.js';
import type { GameRunnerResult, GameRunnerState } from './events.js';
import type { MapName } from './maps/index.js';
import { Play } from './play.js';

/** A longer custom map is not kept: writing it at each retry would drop frames. */
const MAX_STORED_MAP = 2 ** 17;

interface Host extends ArcadeHost {
  source: string | null;
  practice: boolean;
  speed: number;
}

/** The game in progress, as it is stored. */
interface Progress {
  /** What the page asked for when it began. */
  setup: string;
  name: MapName | null;
  text?: string;
  attempts: number;
  /** Absent between runs. */
  run?: Run;
  checkpoint?: Run;
}

export class GameController extends ArcadeController<'settings', Host> {
  readonly play = new Play();
  course = builtInCourse();
  status: GameStatus = 'ready';
  /** The bests are shares of a map, by its id. */
  store = new GameStore<Progress, number>(undefined, Math.max);
  /** The page's `map`, which the player's choice in the menu does not change. */
  pageMap?: MapName;
  readonly #pageLevels = new PageLevels(this.host);
  #asked: (string | null | undefined)[] = [];
  #setup = '';
  #attempts = 0;
  /** Whether the game was played or loaded, and so beats a stored one. */
  #touched = false;

  constructor(host: Host, listener: Listener) {
    super(host, listener, 'runner');
  }

  get result(): GameRunnerResult {
    const { status, course, play } = this;
    return {
      map: course.name,
      progress: progressOf(course.map, play.run, status === 'won' && status),
      attempts: this.#attempts,
      steps: play.run.steps,
      assisted: play.run.assisted,
    };
  }

  get state(): GameRunnerState {
    const { status, course, play } = this;
    return Object.freeze({
      status,
      ...this.result,
      best: this.store.best(course.id) ?? 0,
      showing: !!play.script,
      finishable: course.finishable,
    });
  }

  sync(): void {
    const { keys } = this.place;
    const source = this.#pageLevels.text || null;
    const src = source ? null : this.host.src;
    const before = this.#asked;
    const asked = [this.pageMap, source, src || null];
    const changed = asked.map((value, index) => value !== before[index]);
    const moved = keys?.game !== this.store.keys?.game;
    const reasked = changed.includes(true);
    if (!moved && !reasked) return;
    this.autosave.flush();
    this.#asked = asked;
    this.#setup = JSON.stringify([asked[0], source && seedRandom(source), asked[2]]);
    const keepsGame = this.#touched && !reasked && !(keys && this.store.keys);
    if (moved) this.store = new GameStore(keys, Math.max);
    if (keepsGame) return;

    // At the start, `load()` and `file` beat the markup. Later, the latest request wins.
    const starting = !this.host.hasUpdated;
    if (!starting) this.awaitedLoad = undefined;
    const stored = this.store.read();
    const picksMap = !starting && changed[0] && !changed[1] && !changed[2];
    try {
      if (stored?.setup === this.#setup && (starting || moved || !this.#touched)) {
        this.#enter(stored.name ? builtInCourse(stored.name) : customCourse(stored.text ?? ''));
        this.#attempts = stored.attempts;
        this.play.place(stored.run ?? newRun());
        this.play.checkpoints.reset(stored.checkpoint);
        if (stored.run) this.status = 'paused';
      } else if (src && !picksMap) {
        if (!this.awaitedLoad) this.listener.needsFile({ url: src });
        if (!starting) return;
      } else {
        this.#enter(source && !picksMap ? customCourse(source) : builtInCourse(this.pageMap));
      }
    } catch {
      // Text that is no map goes the way of a file, which reports it.
      if (source && !this.awaitedLoad) this.listener.needsFile({ data: new Blob([source]) });
      if (!starting) return;
    }
    this.listener.changed({ reason: starting ? 'restore' : 'load' });
  }

  open(course: Course, byPlayer?: boolean): void {
    this.awaitedLoad = undefined;
    this.#enter(course);
    this.#touched = true;
    if (byPlayer) this.autosave.request();
    this.listener.changed({ reason: 'load' });
  }

  /** Goes on after a pause, or else begins an attempt: in practice, from the last checkpoint. */
  start(): void {
    const { status, play } = this;
    if (status === 'playing') return;
    if (status !== 'paused') this.#newAttempt(this.host.practice);
    play.resume(performance.now());
    this.#become('playing', 'start');
  }

  restart(): void {
    this.#newAttempt(false);
    this.play.resume(performance.now());
    this.#become('playing', 'reset');
  }

  pause(): void {
    if (this.status !== 'playing') return;
    this.#become('paused', 'pause');
    // The tab may be closing.
    this.autosave.flush();
  }

  override show(screen: 'game' | 'home' | 'settings'): void {
    if (screen !== 'game') this.pause();
    super.show(screen);
  }

  /** Plays a run for the player to watch, or with no `jumps` ends one. It counts for nothing. */
  demonstrate(jumps?: number[]): void {
    if (this.#recordBest()) this.autosave.request();
    if (jumps) this.screen = 'game';
    this.play.place(newRun());
    this.play.script = jumps && new Set(jumps);
    this.play.resume(performance.now());
    this.status = jumps ? 'playing' : 'ready';
    this.listener.changed({ reason: 'show' });
  }

  advance(now: number): void {
    if (this.status !== 'playing') return;
    const outcome = this.play.advance(now, this.course, this.host.practice, this.host.speed);
    if (!outcome) return;
    if (this.play.script) return this.demonstrate();
    if (outcome === 'won') this.play.checkpoints.reset();
    this.#become(outcome, outcome);
  }

  #enter(course: Course): void {
    this.autosave.flush();
    this.course = course;
    this.status = 'ready';
    this.#attempts = 0;
    this.play.place(newRun());
    this.play.checkpoints.reset();
  }

  #newAttempt(fromCheckpoint: boolean): void {
    this.#recordBest();
    const { checkpoints } = this.play;
    checkpoints.reset(fromCheckpoint ? checkpoints.latest : undefined);
    this.play.place(checkpoints.latest ?? newRun());
    this.#attempts++;
  }

  #become(status: GameStatus, reason: string): void {
    this.status = status;
    if (status === 'playing') this.screen = 'game';
    this.#touched = true;
    this.#recordBest();
    if (!this.play.script) this.autosave.request();
    this.listener.changed({ reason, won: status === 'won', over: status === 'over' });
  }

  /** Returns whether the run counts. */
  #recordBest(): boolean {
    const { progress, assisted, showing } = this.state;
    return !!(progress && !assisted && !showing && this.store.best(this.course.id, progress));
  }

  protected write(): void {
    const { name, text } = this.course;
    const { run, script, checkpoints } = this.play;
    const underWay = !script && (this.status === 'playing' || this.status === 'paused');
    const fits = (text?.length ?? 0) <= MAX_STORED_MAP;
    this.store.write({
      // A setup that no page has keeps an older game from coming back in this one's place.
      setup: fits ? this.#setup : '',
      name,
      text: fits ? text : undefined,
      attempts: this.#attempts,
      run: underWay ? run : undefined,
      checkpoint: checkpoints.latest,
    });
  }
}
