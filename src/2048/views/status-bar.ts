import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ICONS } from '../../shared/ui/icons.js';
import { plainText } from '../../shared/ui/plain-text.js';
import { StatusBarView } from '../../shared/ui/status-bar.js';
import { undoButton } from '../../shared/ui/undo-button.js';
import type { Command } from '../commands.js';
import type { Control } from '../controls.js';
import { MAX_SIZE, MIN_SIZE, type Size } from '../engine/board.js';
import type { Report } from '../engine/game.js';
import type { Game2048State } from '../events.js';
import type { Limits } from '../options.js';
import type { TextKey } from '../text/en.js';
import { limitMeters } from './limit-meters.js';
import { FloatingPoints } from './points.js';

/**
 * The counters, the buttons, and the steppers that change the board's size.
 * @element status-bar
 */
export class StatusBar extends StatusBarView<Command, TextKey, Control> {
  @property({ attribute: false }) state!: Game2048State;
  /** What the last move did. */
  @property({ attribute: false }) report?: Report;
  @property({ attribute: false }) limits: Limits = {};
  /** The slot for what the page adds. */
  @property({ attribute: false }) pageContent: unknown;
  /** Whether undo would bring back another game. */
  @property({ attribute: false }) bringsBack = false;

  readonly #points = new FloatingPoints(this);

  protected override render(): TemplateResult {
    const { score, best, moves, canUndo, canRedo, width, height } = this.state;
    // Most moves change only the counters.
    const buttonInputs = [
      this.controls,
      this.text,
      canUndo,
      this.bringsBack,
      canRedo,
      width,
      height,
    ];
    const points = this.#points.render(this.report, this.text);
    return html`${this.renderCounters({ score, best, moves }, { score: points })}
    ${guard(buttonInputs, () => this.#renderControls())}
    ${limitMeters(this.state, this.limits, this.text)} ${this.pageContent}`;
  }

  /** New game and the menu end the counters' row, well away from the buttons that are pressed in play. */
  #renderControls(): unknown {
    const { canUndo, canRedo } = this.state;
    const aboutGame = this.renderButtons({
      restart: { text: 'restart', icon: ICONS.newGame, command: { type: 'restart' } },
      menu: { text: 'menu', icon: ICONS.menu, command: { type: 'menu' } },
    });
    const aboutMoves = this.renderButtons({
      undo: undoButton(canUndo, this.bringsBack),
      redo: { text: 'redo', icon: ICONS.redo, command: { type: 'redo' }, disabled: !canRedo },
      hint: { text: 'hint', icon: ICONS.hint, command: { type: 'hint' } },
    });
    return [aboutGame, aboutMoves, this.#renderSteppers()];
  }

  #renderSteppers(): unknown {
    if (!this.controls.includes('size')) return nothing;
    return html`<div class="group">
      ${this.#renderStepper('width', 'narrower', 'wider')}
      ${this.#renderStepper('height', 'shorter', 'taller')}
    </div>`;
  }

  #renderStepper(side: keyof Size, less: TextKey, more: TextKey): TemplateResult {
    const { width, height, [side]: cells } = this.state;
    const step = (text: TextKey, icon: string, to: number) =>
      this.renderButton({
        text,
        icon,
        part: 'size',
        command: { type: 'resize', size: { width, height, [side]: to } },
        disabled: to < MIN_SIZE || to > MAX_SIZE,
      });
    return html`<div class="stepper" part="stepper">
      ${step(less, ICONS.minus, cells - 1)}
      <span
        ><small part="stat-label">${this.text.get(side)}</small
        >${plainText(this.text.number(cells))}</span
      >
      ${step(more, ICONS.plus, cells + 1)}
    </div>`;
  }
}
