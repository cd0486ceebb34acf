import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { ICONS } from '../../shared/ui/icons.js';
import { progressBar } from '../../shared/ui/progress-bar.js';
import { StatusBarView } from '../../shared/ui/status-bar.js';
import { undoButton } from '../../shared/ui/undo-button.js';
import type { Command } from '../commands.js';
import type { Control } from '../controls.js';
import type { GameSokobanState } from '../events.js';
import type { TextKey } from '../text/en.js';

/** @element status-bar */
export class StatusBar extends StatusBarView<Command, TextKey, Control> {
  @property({ attribute: false }) state!: GameSokobanState;
  /** Whether undo would bring back another game. */
  @property({ attribute: false }) bringsBack = false;

  protected override render(): TemplateResult {
    const { level, levelCount, moves, pushes, best, canUndo, canRedo } = this.state;
    const pair = (...counts: number[]) => counts.map(this.text.number).join('/');
    const counters = this.renderCounters({
      level: pair(level, levelCount),
      moves,
      pushes,
      best: best ? pair(best.moves, best.pushes) : '–',
    });
    const buttons = this.renderButtons({
      undo: undoButton(canUndo, this.bringsBack),
      redo: { text: 'redo', icon: ICONS.redo, command: { type: 'redo' }, disabled: !canRedo },
      restart: { text: 'restart', icon: ICONS.restart, command: { type: 'restart' } },
      hint: { text: 'hint', icon: ICONS.hint, command: { type: 'hint' } },
      menu: { text: 'menu', icon: ICONS.menu, command: { type: 'menu' } },
    });
    return html`${counters}${buttons}${this.#renderProgress()}`;
  }

  #renderProgress(): unknown {
    if (!this.controls.includes('progress')) return nothing;
    const { solvedCount: count, levelCount: total } = this.state;
    return progressBar(this.text.get('progress', { count, total }), count / total);
  }
}
