import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { ICONS } from '../../shared/ui/icons.js';
import { StatusBarView } from '../../shared/ui/status-bar.js';
import { undoButton } from '../../shared/ui/undo-button.js';
import type { Command } from '../commands.js';
import type { Control } from '../controls.js';
import type { GameSquareState } from '../events.js';
import type { TextKey } from '../text/en.js';

/** @element status-bar */
export class StatusBar extends StatusBarView<Command, TextKey, Control> {
  @property({ attribute: false }) state!: GameSquareState;
  /** Whether undo would bring back another game. */
  @property({ attribute: false }) bringsBack = false;

  protected override render(): TemplateResult {
    const { level, levelCount, turns, best, canUndo } = this.state;
    const counters = this.renderCounters({
      level: [level, levelCount].map(this.text.number).join('/'),
      turns,
      best: best ?? '–',
    });
    const buttons = this.renderButtons({
      undo: undoButton(canUndo, this.bringsBack),
      restart: { text: 'restart', icon: ICONS.restart, command: { type: 'restart' } },
      hint: { text: 'hint', icon: ICONS.hint, command: { type: 'hint' } },
      menu: { text: 'menu', icon: ICONS.menu, command: { type: 'menu' } },
    });
    return html`${counters}${buttons}`;
  }
}
