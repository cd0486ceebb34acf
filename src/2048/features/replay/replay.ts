import { html, type TemplateResult } from 'lit';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { keyName } from '../../../shared/input/key-name.js';
import { buttonRow, iconButton, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { prefersCalm } from '../../../shared/ui/motion.js';
import type { Control } from '../../controls.js';
import { readReplay, type Replay } from '../../engine/verify-replay.js';
import type { GameHost } from '../../types.js';
import type { TileLooks } from '../../views/tile.js';
import { Pace } from '../pace.js';
import { offerWatch } from './offer-watch.js';
import { offersToPlayFrom } from './play-from-here.js';
import { replayStyles } from './replay.styles.js';
import { stepOfKey } from './step-of-key.js';
import { stepStyles } from './steps.styles.js';
import { Visit } from './visit.js';
import { REPLAY_WORDS } from './words.js';

type Host = GameHost<typeof REPLAY_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    replay: true;
  }
}

const STEP_MS = 260;
const COUNTERS: Control[] = ['score', 'moves'];

/** Plays a replay on a board of its own, over the player's game. */
export class ReplayScreen implements Feature {
  readonly words = REPLAY_WORDS;
  readonly styles = [replayStyles, stepStyles];
  readonly menuGroup = 'tools';
  readonly #host: Host;
  readonly #attributes: { readonly tiles: TileLooks | null };
  readonly #pace: Pace;
  readonly #visit: Visit;
  #replay?: Replay;
  #step = 0;
  #isPlaying = false;
  #timer = 0;

  constructor(host: Host, attributes: { readonly tiles: TileLooks | null }) {
    this.#host = host;
    this.#attributes = attributes;
    this.#pace = new Pace(host, STEP_MS);
    this.#visit = new Visit(host, 'replay');
  }

  /** Rejects with an `ArcadeError` if the replay does not hold. */
  async watch(text: string): Promise<void> {
    // Listeners that the page adds just after the call hear of it too.
    await Promise.resolve();
    let replay;
    try {
      replay = readReplay(text);
    } catch (error) {
      this.#host.fail(error);
      throw error;
    }
    if (!this.#visit.open()) return;
    this.#replay = replay;
    this.#seek(0, !prefersCalm());
  }

  hostConnected(): void {
    this.#schedule();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  changed(): void {
    if (!this.#replay || this.#visit.isOpen) return;
    this.#replay = undefined;
    this.#seek(0);
  }

  menuItems(): (Button | undefined)[] {
    const watch = this.#host.model().endReason && offerWatch(this.#host, this);
    return [watch && { ...watch, icon: ICONS.play }];
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    if (!this.#replay) return undefined;
    const step = stepOfKey(event);
    if (step) this.#seek(this.#step + step);
    else if (keyName(event) === 'escape') this.#visit.close();
    else return false;
    return true;
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || !this.#replay) return undefined;
    const text = this.#host.text();
    const game = this.#replay.gameAfter(this.#step);
    const state = { ...this.#host.model().state, score: game.score, moves: game.moves };
    return html`<div class="overlay" part="overlay">
      <div class="replay" part="replay" role="dialog" aria-label=${text.get('replay')}>
        <div class="bar">
          <h2 part="card-title">${text.get('replay')}</h2>
          ${this.#renderButton('close', () => this.#visit.close())}
        </div>
        <div class="bar">
          <status-bar
            class="status"
            part="status-bar"
            .state=${state}
            .controls=${COUNTERS}
            .text=${text}
          ></status-bar>
        </div>
        <board-view
          class="stage"
          .game=${game}
          .looks=${this.#attributes.tiles}
          .text=${text}
        ></board-view>
        ${this.#renderTransport(this.#replay)}
        ${buttonRow('steps', offersToPlayFrom(this.#host, game))}
      </div>
    </div>`;
  }

  #renderTransport({ length }: Replay): TemplateResult {
    const [text, step] = [this.#host.text(), this.#step];
    const action = this.#isPlaying ? 'pause' : 'play';
    const toggle = () => this.#seek(step < length ? step : 0, !this.#isPlaying);
    const scrub = ({ target }: Event) => this.#seek((target as HTMLInputElement).valueAsNumber);
    return html`<div class="bar transport">
      ${this.#renderButton(action, toggle, `primary ${action}`)}
      ${this.#renderButton('previous', () => this.#seek(step - 1))}
      ${this.#renderButton('next', () => this.#seek(step + 1))} ${this.#pace.render()}
      <input
        type="range"
        part="scrubber"
        max=${length}
        .value=${String(step)}
        aria-label=${text.get('moves')}
        aria-valuetext=${text.get('position', { count: step, total: length })}
        @input=${scrub}
      />
    </div>`;
  }

  #renderButton(
    name: 'close' | 'play' | 'pause' | 'previous' | 'next',
    click: () => void,
    part: string = name,
  ): TemplateResult {
    return iconButton(ICONS[name], { label: this.#host.text().get(name), part, click });
  }

  #seek(step: number, keepsPlaying = false): void {
    const length = this.#replay?.length ?? 0;
    this.#step = Math.max(0, Math.min(step, length));
    this.#isPlaying = keepsPlaying && this.#step < length;
    this.#schedule();
    this.#host.element.requestUpdate();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.#isPlaying || !this.#host.element.isConnected) return;
    this.#timer = setTimeout(() => this.#seek(this.#step + 1, true), this.#pace.stepMs);
  }
}
