import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ICONS } from '../../shared/ui/icons.js';
import { progressBar } from '../../shared/ui/progress-bar.js';
import { StatusBarView } from '../../shared/ui/status-bar.js';
import type { Command } from '../commands.js';
import type { Control } from '../controls.js';
import type { GameRunnerState } from '../events.js';
import { percentOf, timeOf } from '../format.js';
import type { TextKey } from '../text/en.js';

/** @element status-bar */
export class StatusBar extends StatusBarView<Command, TextKey, Control> {
  @property({ attribute: false }) state!: GameRunnerState;
  @property({ attribute: false }) muted = false;

  protected override render(): TemplateResult {
    const { text, controls, muted } = this;
    const { status, steps, attempts, best, progress } = this.state;
    const counters = this.renderCounters({
      time: timeOf(steps, text),
      attempts,
      best: text.get('percent', percentOf(best)),
    });
    // This runs on every frame.
    const buttons = guard([text, controls, muted, status], () => this.#renderCommands());
    const bar = controls.includes('progress')
      ? progressBar(text.get('progress'), progress)
      : nothing;
    return html`${counters}${buttons}${bar}`;
  }

  /** A button that starts a run hands the keys to the board, where Space is needed next. */
  #renderCommands(): unknown {
    const { muted } = this;
    return this.renderButtons({
      play:
        this.state.status === 'playing'
          ? { text: 'pause', icon: ICONS.pause, command: { type: 'pause' } }
          : { text: 'play', icon: ICONS.play, command: { type: 'start' }, focusBoard: true },
      restart: {
        text: 'restart',
        icon: ICONS.restart,
        command: { type: 'restart' },
        focusBoard: true,
      },
      music: {
        text: 'music',
        icon: muted ? ICONS.muted : ICONS.sound,
        command: { type: 'music' },
        pressed: !muted,
      },
      menu: { text: 'menu', icon: ICONS.menu, command: { type: 'menu' } },
    });
  }
}
