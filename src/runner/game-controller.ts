import {
  ArcadeController,
  type ArcadeHost,
  type Change,
  type Listener,
  type PageUpdate,
} from '../shared/arcade-controller.js';
import { seedRandom } from '../shared/core/random.js';
import type { GameStatus } from '../shared/events.js';
import { PageLevels } from '../shared/levels/page-levels.js';
import type { LoadRequest } from '../shared/loading.js';
import { GameStore } from '../shared/storage/game-store.js';
import { builtInCourse, customCourse, type Course } from './course.js';
import { newRun, progressOf, type Run } from './engine/run.js';
import type { GameRunnerResult, GameRunnerState } from './events.js';
import { MAP_NAMES, type MapName } from './maps/index.js';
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
  readonly store = new GameStore<Progress, number>(Math.max);
  readonly #pageLevels = new PageLevels(this.host);
  /** The page's own map text, once it is read. */
  #pageCourse?: Course;
  /** The page's `map`, which the player may since have left. */
  #pageMap?: MapName;
  #pendingMap?: MapName;
  #attempts = 0;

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

  get map(): MapName | null {
    return this.#pendingMap ?? this.course.name;
  }

  setPageMap(name?: MapName): void {
    if (!name && !this.#pageMap) return;
    // Taking the name away leaves a custom map as it is.
    const wanted = name ?? (this.map && MAP_NAMES[0]);
    if (wanted && wanted !== this.map) {
      this.#pendingMap = wanted;
      this.requests++;
    }
    this.#pageMap = name;
  }

  open(course: Course, byPlayer?: boolean): void {
    this.opening();
    this.#enter(course);
    this.engaged ||= !!byPlayer;
    this.commit({ reason: 'load' });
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
    this.awaitedLoad = undefined;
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
    this.#recordBest();
    if (jumps) this.screen = 'game';
    this.play.place(newRun());
    this.play.script = jumps && new Set(jumps);
    this.play.resume(performance.now());
    this.status = jumps ? 'playing' : 'ready';
    this.commit({ reason: 'show' });
  }

  advance(now: number): void {
    if (this.status !== 'playing') return;
    const outcome = this.play.advance(now, this.course, this.host.practice, this.host.speed);
    if (!outcome) return;
    if (this.play.script) return this.demonstrate();
    if (outcome === 'won') this.play.checkpoints.reset();
    this.#become(outcome, outcome);
  }

  protected settings() {
    return { origin: this.#pageLevels.text || this.host.src || '' };
  }

  protected readSetup(): string {
    const { text } = this.#pageLevels;
    return JSON.stringify([
      this.#pageMap,
      text ? seedRandom(text) : null,
      (!text && this.host.src) || null,
    ]);
  }

  protected readOrigin(): LoadRequest | undefined {
    const [{ text }, { src }] = [this.#pageLevels, this.host];
    this.#pageCourse = undefined;
    if (!text) return src ? { url: src } : undefined;
    try {
      this.#pageCourse = customCourse(text);
      return undefined;
    } catch {
      // Text that is no map goes the way of a file, which reports it.
      return { data: new Blob([text]) };
    }
  }

  protected resume(setup: string): boolean {
    const stored = this.store.read();
    if (stored?.setup !== setup) return false;
    this.#enter(stored.name ? builtInCourse(stored.name) : customCourse(stored.text as string));
    this.#attempts = stored.attempts;
    this.play.place(stored.run ?? newRun());
    this.play.checkpoints.reset(stored.checkpoint);
    if (stored.run) this.status = 'paused';
    return true;
  }

  protected follow({ fresh, begins }: PageUpdate): Change {
    if (begins) {
      this.#enter(this.#pageCourse ?? builtInCourse(this.#pageMap));
    } else if (this.#pendingMap) {
      if (!fresh) this.opening();
      this.#enter(builtInCourse(this.#pendingMap));
    } else return { reason: 'settings' };
    return { reason: 'load' };
  }

  #enter(course: Course): void {
    this.course = course;
    this.#pendingMap = undefined;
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
    this.engaged ||= !this.play.script;
    this.#recordBest();
    this.commit({ reason, won: status === 'won', over: status === 'over' });
  }

  #recordBest(): void {
    const { progress, assisted, showing } = this.state;
    if (!assisted && !showing) this.store.best(this.course.id, progress);
  }

  protected write(): void {
    const { name, text } = this.course;
    const { run, script, checkpoints } = this.play;
    const underWay = !script && (this.status === 'playing' || this.status === 'paused');
    const fits = (text?.length ?? 0) <= MAX_STORED_MAP;
    this.store.write({
      // A setup that no page has keeps an older game from coming back in this one's place.
      setup: fits ? this.setup : '',
      name,
      text: fits ? text : undefined,
      attempts: this.#attempts,
      run: underWay ? run : undefined,
      checkpoint: checkpoints.latest,
    });
  }
}
