import type { ReactiveElement } from '@lit/reactive-element';
import { seedRandom } from '../shared/core/random.js';
import { Autosave } from '../shared/storage/autosave.js';
import { StoragePlace } from '../shared/storage/storage-place.js';
import { builtInCourse, customCourse, type Course } from './course.js';
import { newRun, progressOf } from './engine/run.js';
import type { RunnerChangeReason, RunnerState, RunnerStatus } from './events.js';
import { GameStore } from './game-store.js';
import type { MapName } from './maps/index.js';
import { Play } from './play.js';

/** A longer custom map is not kept: writing it at each retry would drop frames. */
const MAX_STORED_MAP = 2 ** 17;

type Host = ReactiveElement & {
  src: string | null;
  storageKey: string | null;
  noStorage: boolean;
  practice: boolean;
  speed: number;
};

interface Listener {
  changed(reason: RunnerChangeReason): void;
  failed(error: unknown): void;
  needsSource(url: string): void;
}

/** Owns the game: which map is open, the run on it, and what is stored of both. */
export class GameController {
  readonly play = new Play();
  course = builtInCourse();
  status: RunnerStatus = 'ready';
  store = new GameStore();
  /** The page's `map`, which the player's choice in the menu does not change. */
  pageMap?: MapName;
  /** The latest request for a file. An earlier one that ends later is dropped. */
  awaitedLoad?: object;
  readonly #host: Host;
  readonly #listener: Listener;
  readonly #place: StoragePlace;
  readonly #autosave: Autosave;
  #asked: (string | null | undefined)[] = [];
  #setup = '';
  #attempts = 0;
  #best = 0;
  /** Whether the game was played or loaded, and so beats a stored one. */
  #touched = false;

  constructor(host: Host, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
    this.#place = new StoragePlace(host, 'runner');
    this.#autosave = new Autosave(host, () => this.#write());
  }

  get state(): RunnerState {
    const { status, course, play } = this;
    return Object.freeze({
      status,
      map: course.name,
      progress: progressOf(course.map, play.run, status === 'won' && status),
      best: this.#best,
      attempts: this.#attempts,
      steps: play.run.steps,
      assisted: play.run.assisted,
      showing: !!play.script,
      finishable: course.finishable,
    });
  }

  /** Catches up with what the page asks for. `source` is its map text, if it has any. */
  sync(source: string | null): void {
    const { keys } = this.#place;
    const { src } = this.#host;
    const before = this.#asked;
    const asked = [this.pageMap, source || null, src || null];
    const changed = asked.map((value, index) => value !== before[index]);
    const moved = keys?.game !== this.store.keys?.game;
    const reasked = changed.includes(true);
    if (!moved && !reasked) return;
    this.#autosave.flush();
    this.#asked = asked;
    this.#setup = JSON.stringify([asked[0], source && seedRandom(source), asked[2]]);
    const keepsGame = this.#touched && !reasked && !(keys && this.store.keys);
    if (moved) this.store = new GameStore(keys);
    if (keepsGame) return;

    // At the start, `load()` and `file` beat the markup. Later, the latest request wins.
    const starting = !this.#host.hasUpdated;
    if (!starting) this.awaitedLoad = undefined;
    const stored = this.store.progress?.read();
    const picksMap = !starting && changed[0] && !changed[1] && !changed[2];
    try {
      if (stored?.setup === this.#setup && (starting || moved || !this.#touched)) {
        this.#enter(stored.name ? builtInCourse(stored.name) : customCourse(stored.text ?? ''));
        this.#attempts = stored.attempts;
        this.play.place(stored.run ?? newRun());
        this.play.checkpoints.reset(stored.checkpoint);
        if (stored.run) this.status = 'paused';
      } else if (src && !picksMap && !(source && changed[1])) {
        if (!this.awaitedLoad) this.#listener.needsSource(src);
        if (!starting) return;
      } else {
        this.#enter(source && !picksMap ? customCourse(source) : builtInCourse(this.pageMap));
      }
    } catch (error) {
      this.#listener.failed(error);
      if (!starting) return;
    }
    this.#listener.changed(starting ? 'restore' : 'load');
  }

  open(course: Course, byPlayer?: boolean): void {
    this.awaitedLoad = undefined;
    this.#enter(course);
    this.#touched = true;
    if (byPlayer) this.#autosave.request();
    this.#listener.changed('load');
  }

  /** Goes on after a pause, or else begins an attempt: in practice, from the last checkpoint. */
  start(): void {
    const { status, play } = this;
    if (status === 'playing') return;
    if (status !== 'paused') this.#newAttempt(this.#host.practice);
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
    this.#autosave.flush();
  }

  /** Plays a run for the player to watch, or with no `jumps` ends one. It counts for nothing. */
  show(jumps?: number[]): void {
    this.#recordBest();
    this.play.place(newRun());
    this.play.script = jumps && new Set(jumps);
    this.play.resume(performance.now());
    this.status = jumps ? 'playing' : 'ready';
    this.#listener.changed('show');
  }

  advance(now: number): void {
    if (this.status !== 'playing') return;
    const outcome = this.play.advance(now, this.course, this.#host.practice, this.#host.speed);
    if (!outcome) return;
    if (this.play.script) return this.show();
    if (outcome === 'won') this.play.checkpoints.reset();
    this.#become(outcome, outcome);
  }

  #enter(course: Course): void {
    this.#autosave.flush();
    this.course = course;
    this.status = 'ready';
    this.#attempts = 0;
    this.#best = this.store.best(course.id);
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

  #become(status: RunnerStatus, reason: RunnerChangeReason): void {
    this.status = status;
    this.#touched = true;
    this.#recordBest();
    if (!this.play.script) this.#autosave.request();
    this.#listener.changed(reason);
  }

  #recordBest(): void {
    const { progress, assisted, showing } = this.state;
    if (progress && !assisted && !showing) this.#best = this.store.best(this.course.id, progress);
  }

  #write(): void {
    const { name, text } = this.course;
    const { run, script, checkpoints } = this.play;
    const underWay = !script && (this.status === 'playing' || this.status === 'paused');
    const fits = (text?.length ?? 0) <= MAX_STORED_MAP;
    this.store.progress?.write({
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
