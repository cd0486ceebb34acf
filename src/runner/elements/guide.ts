import type { ReactiveController } from '@lit/reactive-element';
import { Background } from '../../shared/background.js';
import type { Course } from '../course.js';
import { searchJob } from '../search-job.js';
import type { GameContext } from './context.js';

/** Null when there is no winning run, and undefined when the search was dropped. */
type Found = number[] | null | undefined;

/** Searches for a winning run: to say whether a custom map has one, and for "Show me". */
export class Guide implements ReactiveController {
  readonly #context: GameContext;
  readonly #background = new Background(searchJob);
  #search?: { course: Course; found: Promise<Found> };

  constructor(context: GameContext) {
    this.#context = context;
    context.element.addController(this);
  }

  hostUpdated(): void {
    const { element, controller } = this.#context;
    const { course } = controller;
    if (this.#search?.course === course) return;
    this.hostDisconnected();
    if (course.finishable === null && element.isConnected) void this.#find(course);
  }

  hostDisconnected(): void {
    this.#background.stop();
    this.#search = undefined;
  }

  async show(course: Course): Promise<boolean> {
    const { controller } = this.#context;
    const jumps = controller.course === course && (await this.#find(course));
    if (!jumps || controller.course !== course) return false;
    controller.demonstrate(jumps);
    return true;
  }

  #find(course: Course): Promise<Found> {
    if (this.#search?.course !== course) {
      this.#background.stop();
      this.#search = { course, found: this.#run(course) };
    }
    return this.#search.found;
  }

  async #run(course: Course): Promise<Found> {
    const context = this.#context;
    const jumps = await this.#background.ask(course.map).catch((error: unknown) => {
      context.showError(error);
      return undefined;
    });
    if (jumps === undefined || context.controller.course !== course) return undefined;
    // A map is searched once, so the worker has no more to do.
    this.#background.stop();
    if (course.finishable === null) {
      course.finishable = !!jumps;
      if (!jumps) context.announce(context.text.get('unfinishable'));
      context.emit('game-change', { reason: 'check', state: context.controller.state });
    }
    return jumps;
  }
}
