import { html, type TemplateResult } from 'lit';
import { icon, iconButton } from '../../shared/ui/buttons.js';
import { STEPS_PER_SECOND } from '../engine/physics.js';
import type { RunnerState } from '../events.js';
import type { GameText, TextKey } from '../text/index.js';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const ICONS = {
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14M16 5v14',
  restart: 'M19.5 14a7.75 7.75 0 11-1.5-7l2 2M20 4v5h-5',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export type Command = keyof typeof ICONS | 'music';

export const percentOf = (share: number) => ({ value: Math.floor(share * 100) });

export function timeOf({ steps }: RunnerState, text: GameText): string {
  const seconds = Math.floor(steps / STEPS_PER_SECOND);
  const twoDigits = text.number(seconds % 60).padStart(2, text.number(0));
  return `${text.number(Math.floor(seconds / 60))}:${twoDigits}`;
}

interface StatusBarProps {
  state: RunnerState;
  text: GameText;
  muted: boolean;
  readOnly: boolean;
  covered: boolean;
  run: (command: Command, event: MouseEvent) => void;
}

/** The counters, buttons and progress bar above the board. */
export function renderStatusBar(props: StatusBarProps): TemplateResult {
  const { state, text, muted, readOnly, covered, run } = props;
  const stat = (name: TextKey, value?: string) =>
    html`<div part="stat ${name}">
      <dt part="stat-label">${text.get(name)}</dt>
      <dd part="stat-value" .textContent=${value ?? ''}></dd>
    </div>`;
  const button = (name: keyof typeof ICONS) =>
    iconButton(ICONS[name], {
      label: text.get(name),
      part: name,
      click: (event) => run(name, event),
    });
  return html`<div class="status" part="status-bar" ?inert=${covered}>
      <dl>
        ${stat('time')}${stat('attempts', text.number(state.attempts))}
        ${stat('best', text.get('percent', percentOf(state.best)))}
      </dl>
      <div class="buttons" ?hidden=${readOnly}>
        ${button(state.status === 'playing' ? 'pause' : 'play')}${button('restart')}
        <button
          type="button"
          class="icon"
          part="button music"
          aria-label=${text.get('music')}
          title=${text.get('music')}
          aria-pressed=${!muted}
          @click=${(event: MouseEvent) => run('music', event)}
        >
          ${icon(SPEAKER + (muted ? 'M16 9l6 6m0-6l-6 6' : 'M16 9a4 4 0 010 6m3-9a8 8 0 010 12'))}
        </button>
        ${button('menu')}
      </div>
    </div>
    <div part="progress" role="progressbar" aria-label=${text.get('progress')}>
      <div part="progress-value"></div>
    </div>`;
}

/** Brings up to date what changes with every frame, and so is kept out of the template. */
export function paintStatusBar(root: ParentNode, state: RunnerState, text: GameText): void {
  const clock = root.querySelector('dd');
  const bar = root.querySelector<HTMLElement>('[part=progress-value]');
  if (!clock || !bar?.parentElement) return;
  const time = timeOf(state, text);
  const percent = String(percentOf(state.progress).value);
  if (clock.textContent !== time) clock.textContent = time;
  if (bar.parentElement.ariaValueNow !== percent) bar.parentElement.ariaValueNow = percent;
  bar.style.scale = `${state.progress} 1`;
}
