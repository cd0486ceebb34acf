import { ignore } from '../../../shared/core/error.js';
import type { Feature } from '../../../shared/features/feature.js';
import type { Preferences } from '../../choices.js';
import type { AudioEntity } from '../../scene/entity.js';
import type { Host } from '../../types.js';
import { effects, music } from './entities.js';

/** The music and the effects. It keeps the audio device open only while there is something to hear. */
export class Sound implements Feature {
  /** The scene plays these with each frame. */
  readonly entities: readonly AudioEntity[];
  readonly #host: Host;
  readonly #preferences: Readonly<Preferences>;
  #context?: AudioContext;
  #isOn = false;
  /** Whether the player has used this widget. Until then there is no audio context at all. */
  #isAllowed = false;

  constructor(host: Host, preferences: Readonly<Preferences>) {
    this.#host = host;
    this.#preferences = preferences;
    const output = () => (this.#isOn ? this.#context : undefined);
    this.entities = [music(output, () => preferences.tune), effects(output)];
    // The sound hears of a press on a card's button in no other way.
    for (const type of ['pointerdown', 'pointerup', 'click']) {
      host.element.addEventListener(type, (event) => this.#onGesture(event));
    }
  }

  /** For when the picture has come to rest. */
  readonly rest = (): void => this.#turn(false);

  hostUpdate(): void {
    this.changed();
  }

  hostDisconnected(): void {
    void this.#context?.close();
    this.#context = undefined;
    this.#isOn = false;
  }

  changed(): void {
    if (this.#host.model().status === 'playing' && this.#host.element.isConnected) this.#turn(true);
  }

  onKey({ isTrusted }: KeyboardEvent): undefined {
    this.#isAllowed ||= isTrusted;
  }

  /** A touch counts as a gesture only when it ends. Before that, the browser refuses with a warning. */
  #onGesture({ isTrusted, type, pointerType }: Partial<PointerEvent>): void {
    this.#isAllowed ||= !!isTrusted && (type !== 'pointerdown' || pointerType === 'mouse');
    this.changed();
  }

  /** Safari starts a context only when this is called within a gesture. */
  #turn(wanted: boolean): void {
    const on = wanted && this.#isAllowed && !this.#preferences.muted && 'AudioContext' in window;
    const isRunning = this.#isOn && this.#context?.state === 'running';
    if (on && !isRunning) (this.#context ??= new AudioContext()).resume().catch(ignore);
    if (!on && this.#isOn) this.#context?.suspend().catch(ignore);
    this.#isOn = on;
  }
}
