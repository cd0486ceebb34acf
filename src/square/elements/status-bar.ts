import { html, type TemplateResult } from 'lit';
import { iconButton } from '../../shared/ui/buttons.js';
import type { GameSquareState } from '../events.js';
import type { GameText } from '../text/index.js';

const ICONS = {
  undo: 'M9 14L4 9l5-5M4 9h10a5 5 0 010 11h-3',
  restart: 'M20 4v5h-5M20 9a8 8 0 100 6',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export type Command = keyof typeof ICONS;

/** The counters, and the buttons if there is a `run` for them. */
export function renderStatusBar(
  state: GameSquareState,
  text: GameText,
  covered: boolean,
  run?: (command: Command, event: MouseEvent) => void,
): TemplateResult {
  const counters = (['level', 'turns', 'best'] as const).map((name) => {
    const value = state[name];
    return html`<div part="stat ${name}">
      <dt part="stat-label">${text.get(name)}</dt>
      <dd part="stat-value">${value === null ? '–' : text.number(value)}</dd>
    </div>`;
  });
  const buttons =
    run &&
    (Object.keys(ICONS) as Command[]).map((command) =>
      iconButton(ICONS[command], {
        label: text.get(command),
        part: command,
        disabled: command === 'undo' && !state.canUndo,
        click: (event) => run(command, event),
      }),
    );
  return html`<div class="status" part="status-bar" ?inert=${covered}>
    <dl>${counters}</dl>
    ${buttons && html`<div class="tools">${buttons}</div>`}
  </div>`;
}
