import type { CommandMap, CommonChange, Screen } from '../shared/controller/commands.js';
import { Controller } from '../shared/controller/controller.js';
import type {
  Opening,
  OptionsUpdate,
  Playthrough,
  Results,
} from '../shared/controller/controller.js';
import type { GameStatus } from '../shared/events.js';
import type { Change, GameCommand, Holder } from './commands.js';
import { builtInCourse, type Course } from './course.js';
import { newRun, progressOf } from './engine/run.js';
import type { GameRunnerResult, GameRunnerState } from './events.js';
import type { MapName } from './maps/index.js';
import { Play } from './play.js';
import { isSameMode, type Mode, type Progress } from './progress.js';

export interface Options {
  /** The page's `map`, which the player may since have left. */
  pageMap: { readonly asked: MapName | undefined };
  /** The page's latest request for another map. Each request is a new object. */
  mapRequest?: { value: MapName | undefined };
}

export interface ControllerTypes {
  game: Progress;
  file: Course;
  options: Options;
  change: Change;
}

/** The latest of the other games on a map. */
type LastGameOn = (course: Course) => Playthrough<Progress> | undefined;

export class GameController extends Controller<ControllerTypes> {
  readonly commands: CommandMap<GameCommand> = {
    ...this.commonCommands,
    start: () => this.#start(),
    pause: () => this.#pause(),
    press: ({ holder }) => this.#press(holder),
    release: ({ holder }) => this.#release(holder),
    advance: ({ now }) => this.#advance(now),
    'choose-map': ({ course }) => this.#chooseMap(course),
    'choose-mode': ({ mode }) => this.setMode(mode, true),
    demonstrate: ({ jumps }) => this.#demonstrate(jumps),
    'judge-map': ({ finishable }) => this.#judgeMap(finishable),
  };

  readonly #bests: Results<number>;
  readonly #lastGameOn: LastGameOn;
  readonly #play = new Play();
  #status: GameStatus = 'ready';
  #mode: Mode = { practice: false, speed: 1 };
  /** The mode that the page gave before the first game. */
  #givenMode?: Mode;

  /** `bests`: the furthest on each map, from 0 to 1. */
  constructor(bests: Results<number>, lastGameOn: LastGameOn) {
    super();
    this.#bests = bests;
    this.#lastGameOn = lastGameOn;
  }

  get course(): Course {
    return this.current?.game.course ?? builtInCourse();
  }

  get status(): GameStatus {
    return this.#status;
  }

  get play(): Readonly<Play> {
    return this.#play;
  }

  get mode(): Mode {
    return this.#mode;
  }

  get result(): GameRunnerResult {
    const { status, course, play } = this;
    return {
      map: course.name,
      progress: progressOf(course.map, play.run, status === 'won' && status),
      attempts: this.current.game.attempts,
      steps: play.run.steps,
      assisted: play.run.assisted,
    };
  }

  get state(): GameRunnerState {
    const { status, course, play } = this;
    return Object.freeze({
      status,
      ...this.result,
      best: Math.max(this.bestOf(course.id), course.former ? this.bestOf(course.former.id) : 0),
      showing: !!play.script,
      finishable: course.finishable,
      result: status === 'over' ? Object.freeze({ game: 'runner', ...this.result }) : null,
    });
  }

  /** The furthest on a course, from 0 to 1. A built-in map's id is its name. */
  bestOf(id: string): number {
    return this.#bests.get(id) ?? 0;
  }

  setMode(change: Partial<Mode>, byPlayer = false): void {
    const before = this.#mode;
    this.#mode = { ...before, ...change };
    if (!this.current || (isSameMode(before, this.#mode) && !byPlayer)) return;
    this.#noteProgress();
    this.reportAmendment(byPlayer);
  }

  /** The player's mode comes back with their game, unless the page has changed its own since then. */
  override restore(saved: { current: Playthrough<Progress> }): void {
    const { modes } = saved.current.game;
    this.#givenMode ??= this.#mode;
    if (modes && isSameMode(modes.given, this.#givenMode)) this.#mode = modes.chosen;
    super.restore(saved);
  }

  protected enterFirstGame(_: unknown, course = builtInCourse(this.options.pageMap.asked)): void {
    this.#startOn(course);
  }

  protected applyOptions({ changed }: OptionsUpdate<Options>): CommonChange['reason'] {
    if (!changed('mapRequest')) return 'settings';
    this.#returnTo(builtInCourse(this.options.mapRequest?.value));
    return 'load';
  }

  protected enterFile(course: Course, { byPlayer }: Opening): void {
    if (byPlayer) this.#returnTo(course);
    else this.#startOn(course);
    this.switchScreen('game');
  }

  protected entered(): void {
    const { run, checkpoint } = this.current.game;
    this.#givenMode ??= this.#mode;
    this.#status = run ? 'paused' : 'ready';
    this.#play.place(run ?? newRun());
    this.#play.checkpoints.reset(checkpoint);
  }

  protected restart(): void {
    this.#newAttempt(false);
    this.#play.resume(performance.now());
    this.#become('playing', { reason: 'reset' });
  }

  /** The runner has no undo. */
  protected get isWorthAnUndo(): boolean {
    return false;
  }

  protected override show(screen: Screen): void {
    if (screen !== 'game') this.#pause();
    super.show(screen);
  }

  /** Goes on after a pause, or else begins an attempt: in practice, from the last checkpoint. */
  #start(): void {
    if (this.#status === 'playing') return;
    if (this.#status !== 'paused') this.#newAttempt(this.#mode.practice);
    this.#play.resume(performance.now());
    this.#become('playing', { reason: 'start' });
  }

  #pause(): void {
    if (this.#status === 'playing') this.#become('paused', { reason: 'pause' });
  }

  #press(holder: Holder): void {
    const { play, status } = this;
    // The steps up to this moment run first, so that the frame rate cannot move a jump.
    this.#advance(performance.now());
    // A jump that came too late for a crash not yet drawn is no request to retry.
    if (this.#status !== status) return;
    if (status !== 'playing') {
      this.#start();
      // Going on from a pause or a checkpoint must not force a jump.
      if (play.run.steps) return;
    } else if (play.script) {
      return this.#demonstrate(undefined);
    }
    this.#play.holders.add(holder);
    this.#play.tapped = true;
  }

  #release(holder: Holder): void {
    this.#advance(performance.now());
    this.#play.holders.delete(holder);
  }

  /** Returns whether the cube is running. Its steps are no changes, or the page would hear 120 a second. */
  #advance(now: number): boolean {
    if (this.#status !== 'playing') return false;
    const outcome = this.#play.advance(now, this.course, this.#mode.practice, this.#mode.speed);
    if (outcome && this.#play.script) this.#demonstrate(undefined);
    else if (outcome) {
      if (outcome === 'won') this.#play.checkpoints.reset();
      this.#become(outcome, { reason: outcome });
    }
    return true;
  }

  /** The settings stay open. */
  #chooseMap(course: Course): void {
    this.#returnTo(course);
    this.act({ reason: 'load' }, this.screen);
  }

  #startOn(course: Course): void {
    this.replace({ game: { course, attempts: 0 } });
    this.#noteProgress();
  }

  /** Enters a map as it was left. */
  #returnTo(course: Course): void {
    const isSameMap = this.course.id === course.id && this.current.isPlayed;
    const left = isSameMap ? this.current : this.#lastGameOn(course);
    if (!left) return this.#startOn(course);
    left.game = { ...left.game, course };
    this.replace(left);
    this.#noteProgress();
  }

  /** With no `jumps`, it ends the demonstration. */
  #demonstrate(jumps: number[] | undefined): void {
    this.#recordBest();
    if (jumps) this.switchScreen('game');
    this.#play.place(newRun());
    this.#play.script = jumps && new Set(jumps);
    this.#play.resume(performance.now());
    this.#status = jumps ? 'playing' : 'ready';
    this.#noteProgress();
    this.report({ reason: 'show' });
  }

  #judgeMap(finishable: boolean): void {
    this.current.game = { ...this.current.game, course: { ...this.course, finishable } };
    this.report({ reason: 'check' });
  }

  #newAttempt(fromCheckpoint: boolean): void {
    this.#recordBest();
    const { checkpoints } = this.#play;
    checkpoints.reset(fromCheckpoint ? checkpoints.latest : undefined);
    this.#play.place(checkpoints.latest ?? newRun());
    this.current.game = { ...this.current.game, attempts: this.current.game.attempts + 1 };
  }

  #become(status: GameStatus, change: Change): void {
    this.#status = status;
    if (status === 'playing') this.switchScreen('game');
    this.#recordBest();
    this.#noteProgress();
    if (this.#play.script) this.report(change);
    else this.act(change, this.screen);
  }

  /** Brings the playthrough up to date with the run. */
  #noteProgress(): void {
    const { run, script, checkpoints } = this.#play;
    const isUnderWay = !script && (this.#status === 'playing' || this.#status === 'paused');
    this.current.game = {
      ...this.current.game,
      run: isUnderWay ? run : undefined,
      checkpoint: checkpoints.latest,
      modes: { given: this.#givenMode ?? this.#mode, chosen: this.#mode },
    };
  }

  #recordBest(): void {
    const { progress, best, assisted, showing } = this.state;
    if (progress > best && !assisted && !showing) this.#bests.add(this.course.id, progress);
  }
}
