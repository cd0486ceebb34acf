import type { Feature, Slot } from '../../../shared/features/feature.js';
import { directionOf, keyTarget, shortcutOf } from '../../../shared/input/key-name.js';
import { isInPath } from '../../../shared/input/event-path.js';
import { textButton, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { Change } from '../../commands.js';
import type { GameHost } from '../../types.js';
import { Pace } from '../pace.js';
import type { Adviser } from './adviser.js';
import { HINT_WORDS } from './words.js';

type Host = GameHost<typeof HINT_WORDS>;

/** Long enough for a slide to be seen. */
const STEP_MS = 150;

/** Reaching and pressing the speed button must not end what it is for. */
function isForSpeed(event: Event): boolean {
  const { key = 'Enter' } = event as Partial<KeyboardEvent>;
  if (key === 'Tab' || key === 'Shift') return true;
  return (key === 'Enter' || key === ' ') && isInPath(event, '[part~=speed]');
}

/** Plays the best move again and again, while the `autoplay` attribute is on. */
export class Autoplay implements Feature<Change> {
  readonly words = HINT_WORDS;
  readonly menuGroup = 'tools';
  readonly #host: Host;
  readonly #adviser: Adviser;
  readonly #attributes: { autoplay: boolean };
  readonly #pace: Pace;
  /** The step under way: first it waits, and then it awaits the search. */
  #step?: { timer: number };

  constructor(host: Host, adviser: Adviser, attributes: { autoplay: boolean }) {
    this.#host = host;
    this.#adviser = adviser;
    this.#attributes = attributes;
    this.#pace = new Pace(host, STEP_MS);
    const { element } = host;
    for (const type of ['keydown', 'pointerdown']) {
      element.addEventListener(
        type,
        (event) => element.readOnly || isForSpeed(event) || this.#stop(),
      );
    }
  }

  hostUpdated(): void {
    if (!this.#isPlaying) return this.#cancelStep();
    if (this.#step) return;
    this.#step = { timer: setTimeout(() => void this.#playStep(), this.#pace.stepMs) };
    // The search runs while the last move is still sliding.
    void this.#think();
  }

  hostConnected(): void {
    this.#host.element.requestUpdate();
  }

  hostDisconnected(): void {
    this.#cancelStep();
  }

  /** Autoplay would spoil a game of the player's own that a reload or another tab brings back. */
  changed({ reason }: Change): void {
    const { session, isUnderWay } = this.#host.model();
    if (reason === 'restore' && session.ranked && isUnderWay) this.#stop();
  }

  /** With `keyboard="page"` the element hears no key itself, and only the game's own keys count. */
  onKey(event: KeyboardEvent): true | undefined {
    if (this.#host.model().screen !== 'game') return undefined;
    // These only stop it: they neither scroll the page nor close its dialog.
    const isStopKey =
      this.#isPlaying &&
      (event.key === 'Escape' || (event.key === ' ' && !keyTarget(event)?.matches('button')));
    const shortcut = shortcutOf(event);
    const answersCard = event.key === 'Enter' && !!this.#host.model().endReason;
    const isPlay = directionOf(event) || (shortcut && this.#host.shows(shortcut));
    if (isStopKey || answersCard || isPlay) this.#stop();
    return isStopKey || undefined;
  }

  menuItems(): (Button | undefined)[] {
    if (this.#host.model().endReason) return [];
    const click = () => {
      this.#attributes.autoplay = true;
      this.#host.dispatch({ type: 'show', screen: 'game' });
    };
    const detail = this.#host.model().session.ranked ? 'autoplayEndsBest' : 'autoplayAbout';
    return [
      this.#host.offer({ text: 'autoplay', detail, icon: ICONS.play, control: 'hint', click }),
    ];
  }

  render(slot: Slot): unknown {
    if (slot !== 'remark' || !this.#isPlaying || !this.#host.hasControls()) return undefined;
    const stop = this.#host.offer({
      text: 'stop',
      part: 'primary stop',
      click: () => this.#stop(),
    });
    return stop && [textButton(stop), this.#pace.render()];
  }

  get #isPlaying(): boolean {
    if (!this.#attributes.autoplay || !this.#host.element.isConnected) return false;
    const { screen, endReason } = this.#host.model();
    return screen === 'game' && !endReason;
  }

  /** A failure has been shown, and ends autoplay. */
  #think() {
    return this.#adviser.bestMove(this.#host.model().game).catch(() => void this.#stop());
  }

  async #playStep(): Promise<void> {
    const [step, { cells }] = [this.#step, this.#host.model().game];
    const direction = await this.#think();
    if (step !== this.#step) return;
    this.#step = undefined;
    if (direction && this.#isPlaying && this.#host.dispatch({ type: 'take-help', cells })) {
      this.#host.dispatch({ type: 'move', direction, byAutoplay: true });
    }
    this.#host.element.requestUpdate();
  }

  #stop(): void {
    this.#attributes.autoplay = false;
  }

  #cancelStep(): void {
    clearTimeout(this.#step?.timer);
    this.#step = undefined;
  }
}
