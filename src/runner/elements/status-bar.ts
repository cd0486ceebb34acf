import { html } from 'lit';
import type { Text } from '../../shared/text/text.js';
import { icon } from '../../shared/ui/buttons.js';
import { PAUSE_ICON, PLAY_ICON } from '../../shared/ui/icons.js';
import { ProgressBar } from '../../shared/ui/progress-bar.js';
import { StatusBar } from '../../shared/ui/status-bar.js';
import { STEPS_PER_SECOND } from '../engine/physics.js';
import type { GameRunnerState } from '../events.js';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const CROSS = 'M16 9l6 6m0-6l-6 6';
const WAVES = 'M16 9a4 4 0 010 6m3-9a8 8 0 010 12';

export const percentOf = (share: number) => ({ value: Math.floor(share * 100) });

export function timeOf({ steps }: GameRunnerState, text: Text<string>): string {
  const seconds = Math.floor(steps / STEPS_PER_SECOND);
  const twoDigits = text.number(seconds % 60).padStart(2, text.number(0));
  return `${text.number(Math.floor(seconds / 60))}:${twoDigits}`;
}

/** Adds the buttons for pausing and for the music, and the bar of the run's progress. */
export class RunnerStatusBar extends StatusBar<GameRunnerState & { muted: boolean }> {
  readonly #progress = new ProgressBar();

  protected counters() {
    const { state, text } = this.props;
    const best = text.get('percent', percentOf(state.best));
    return { time: timeOf(state, text), attempts: state.attempts, best };
  }

  protected override templateInputs(): unknown[] {
    return [...super.templateInputs(), this.props.state.status, this.props.state.muted];
  }

  protected override renderCommand(name: string): unknown {
    const { state, text } = this.props;
    if (name === 'play') {
      const running = state.status === 'playing';
      return this.renderButton(running ? 'pause' : name, running ? PAUSE_ICON : PLAY_ICON, false);
    }
    if (name !== 'music') return super.renderCommand(name);
    return html`<button
      type="button"
      class="icon"
      part="button music"
      aria-label=${text.get(name)}
      title=${text.get(name)}
      aria-pressed=${!state.muted}
      @click=${({ detail }: MouseEvent) => this.request({ command: name, byPointer: detail > 0 })}
    >
      ${icon(SPEAKER + (state.muted ? CROSS : WAVES))}
    </button>`;
  }

  protected override renderMore(): unknown {
    return this.props.controls.includes('progress') ? this.#progress.element : undefined;
  }

  protected override paint(): void {
    super.paint();
    this.#progress.show(this.props.text.get('progress'), this.props.state.progress);
  }
}
