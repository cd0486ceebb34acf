import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../../shared/ui/buttons.js';
import { ChildElement } from '../../shared/ui/child-element.js';
import type { SokobanState } from '../events.js';
import type { GameText } from '../text/index.js';
import { COMMANDS, type Command, type Control } from './commands.js';

interface Props {
  state: SokobanState;
  controls: readonly Control[];
  text: GameText;
}

export const ICONS: Record<Command, string> = {
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3',
  restart: 'M20 4v5h-5M19.5 9A8 8 0 1020 14',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

/** The counters, the buttons and the progress bar. */
export class StatusBar extends ChildElement<Props, { command: Command; byPointer: boolean }> {
  protected templateInputs(): unknown[] {
    return [this.props.state];
  }

  protected override render(): TemplateResult {
    const { state, controls, text } = this.props;
    const { best, levelCount: total, solvedCount: count } = state;
    const stat = (name: 'level' | 'moves' | 'pushes', detail?: string) =>
      controls.includes(name)
        ? html`<div class="stat" part="stat ${name}">
            <span>${text.get(name)}</span><b>${text.number(state[name])}</b><span>${detail}</span>
          </div>`
        : nothing;
    const bestOf = (name: 'moves' | 'pushes') =>
      best ? text.get('best', { count: best[name] }) : '';
    const button = (command: Command) =>
      iconButton(ICONS[command], {
        label: text.get(command),
        part: command,
        disabled: (command === 'undo' && !state.canUndo) || (command === 'redo' && !state.canRedo),
        click: ({ detail }) => this.request({ command, byPointer: detail > 0 }),
      });
    const progress = html`<progress
      part="progress"
      max=${total}
      value=${count}
      aria-label=${text.get('progress', { count, total })}
    ></progress>`;
    return html`<div class="bar" part="status-bar">
      <div class="stats">
        ${stat('level', `/ ${text.number(total)}`)}${stat('moves', bestOf('moves'))}${stat('pushes', bestOf('pushes'))}
      </div>
      <div class="commands">${COMMANDS.filter((each) => controls.includes(each)).map(button)}</div>
      ${controls.includes('progress') ? progress : nothing}
    </div>`;
  }
}
