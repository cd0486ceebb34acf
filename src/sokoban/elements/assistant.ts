import type { ReactiveController } from '@lit/reactive-element';
import { html } from 'lit';
import { Background } from '../../shared/background.js';
import { DIRECTIONS } from '../../shared/core/direction.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { iconButton } from '../../shared/ui/buttons.js';
import { CLOSE_ICON, PLAY_ICON } from '../../shared/ui/icons.js';
import { ICONS } from '../../shared/ui/status-bar.js';
import { isSolved, playMoves, type Game } from '../engine/game.js';
import { offsetsOf } from '../engine/level.js';
import { directionOfLetter } from '../engine/lurd.js';
import { walkRoute } from '../engine/walk-route.js';
import type { GameSokobanHint } from '../events.js';
import { createSolverJob } from '../solver-job.js';
import type { Advice, Question, Report } from '../solver/adviser.js';
import { assistantStyles } from './assistant.styles.js';
import type { HintedPush } from './board-view.js';
import type { GameContext } from './context.js';
import { placeOf } from './describe.js';

const PLAYBACK_STEP_MS = 120;

type Activity =
  { status: 'searching'; positions: number } | { status: 'playing' } | GameSokobanHint;

/** Asks the solver, shows what it says, and plays moves back. */
export class Assistant implements ReactiveController {
  push?: HintedPush;
  readonly #context: GameContext;
  readonly #job = createSolverJob();
  readonly #solver = new Background<Question, Report>(this.#job);
  #activity?: Activity;
  /** The position that the activity is about. */
  #game?: Game;
  /** The last solution. Following it keeps one hint from undoing the one before. */
  #plan?: { game: Game; lurd: string };
  #search?: Promise<GameSokobanHint | null>;
  #timer = 0;
  #isStepping = false;

  constructor(context: GameContext) {
    this.#context = context;
    context.element.addController(this);
  }

  get isActive(): boolean {
    return !!this.#activity;
  }

  get isPlaying(): boolean {
    return this.#activity?.status === 'playing';
  }

  hostDisconnected(): void {
    this.stop();
  }

  gameChanged(): void {
    const { game, screen } = this.#context.controller;
    if (this.#isStepping || !this.#activity) return;
    // A hint stays up while the squirrel walks to its box.
    const walked = this.push && game.boxes === this.#game?.boxes;
    if (screen !== 'game' || (game !== this.#game && !walked)) this.stop();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#solver.stop();
    this.#job.release();
    this.#activity = this.push = this.#search = undefined;
    this.#context.element.requestUpdate();
  }

  async hint(game: Game): Promise<GameSokobanHint | null> {
    if (game !== this.#context.controller.game || isSolved(game)) return null;
    if (this.#search) return this.#search;
    this.stop();
    this.#game = game;
    const planned = this.#restOfPlan(game);
    if (planned) return this.#showAdvice(game, { status: 'solved', lurd: planned });
    return (this.#search = this.#ask(game));
  }

  /** Plays moves from the current position, one at a time. Each can be undone. */
  play(moves: string): void {
    const { controller } = this.#context;
    this.stop();
    controller.queue(moves);
    this.#activity = { status: 'playing' };
    const next = () => {
      this.#game = controller.game;
      if (!controller.history.future || isSolved(controller.game)) return this.stop();
      this.#timer = setTimeout(() => {
        this.#isStepping = true;
        const moved = controller.redo();
        this.#isStepping = false;
        if (moved && this.isPlaying) next();
        else this.stop();
      }, PLAYBACK_STEP_MS);
    };
    next();
  }

  render(): unknown {
    const activity = this.#activity;
    if (!activity) return undefined;
    const { element, controller } = this.#context;
    const { text } = this.#context;
    addStyles(element, assistantStyles);
    const playRest = () => this.play(this.#restOfPlan(controller.game) ?? '');
    let action;
    if (activity.status === 'push') {
      action = iconButton(PLAY_ICON, {
        label: text.get('playRest'),
        part: 'play',
        click: playRest,
      });
    } else if (activity.status === 'lost') {
      const click = () => controller.undo(activity.undo);
      action = iconButton(ICONS.undo, { label: text.get('undo'), part: 'remedy', click });
    }
    const isBusy = activity.status === 'searching' || activity.status === 'playing';
    const label = text.get(isBusy ? 'stop' : 'dismiss');
    return html`<div class="advice" part="advice">
      <p>${this.#describe(activity)}</p>
      ${element.readOnly ? '' : action}
      ${iconButton(CLOSE_ICON, { label, part: 'stop', click: () => this.stop() })}
    </div>`;
  }

  async #ask(game: Game): Promise<GameSokobanHint | null> {
    let report: Report | undefined = { status: 'searching', positions: 0 };
    try {
      for (let question: Question = game; report?.status === 'searching'; question = null) {
        const shown = (this.#activity = report);
        this.#context.element.requestUpdate();
        report = await this.#solver.ask(question);
        if (this.#activity !== shown) return null;
      }
    } catch (error) {
      this.stop();
      this.#context.showError(error);
      throw error;
    }
    // Ending the worker gives its memory back.
    this.stop();
    return report ? this.#showAdvice(game, report) : null;
  }

  #showAdvice(game: Game, advice: Advice): GameSokobanHint {
    const hint = advice.status === 'solved' ? this.#firstPush(game, advice.lurd) : advice;
    const place = hint.status === 'push' ? this.#context.text.get('boxAt', hint) : '';
    this.#activity = hint;
    this.#context.announce(`${place} ${this.#describe(hint)}`.trim());
    return hint;
  }

  #firstPush(game: Game, lurd: string): GameSokobanHint {
    const at = lurd.search(/[LURD]/);
    const side = directionOfLetter(lurd[at]);
    const cell = playMoves(game, lurd.slice(0, at)).player + offsetsOf(game.level)[side];
    this.#plan = { game, lurd };
    this.push = { cell, direction: DIRECTIONS[side] };
    return { status: 'push', direction: DIRECTIONS[side], ...placeOf(game.level, cell), lurd };
  }

  /** The plan from here on, if it passes through this position. */
  #restOfPlan(game: Game): string | undefined {
    if (this.#plan?.game.level !== game.level) return undefined;
    const { lurd } = this.#plan;
    let [planned, rest]: [Game, string?] = [this.#plan.game];
    for (let at = 0; at < lurd.length; planned = playMoves(planned, lurd[at++])) {
      if (lurd[at] > 'Z' || planned.boxes.some((cell, box) => cell !== game.boxes[box])) continue;
      const walk = walkRoute(game, planned.player);
      if (walk !== undefined) rest = walk + lurd.slice(at);
    }
    return rest;
  }

  #describe(activity: Activity): string {
    const { text } = this.#context;
    switch (activity.status) {
      case 'searching':
        return text.get('searching', { count: activity.positions });
      case 'push':
        return text.get('push', { direction: text.get(activity.direction) });
      case 'lost':
        return text.get(activity.certain ? 'lost' : 'lostAtLeast', { count: activity.undo });
      default:
        return text.get(activity.status === 'gave-up' ? 'gaveUp' : activity.status);
    }
  }
}
