import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isQuiet, type AnyChange, type CommonCommand } from '../../controller/commands.js';
import type { Direction } from '../../core/direction.js';
import { choose } from '../../storage/index.js';
import { buttonRow, iconButton } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import type { Feature, GameHost, Slot } from '../feature.js';
import { canSteer, type SteeredModel } from '../steering/steering.js';
import { padStyles } from './direction-pad.styles.js';
import { PAD_CHOICE } from './pad-choice.js';
import { PAD_WORDS } from './words.js';

type Host = GameHost<
  SteeredModel,
  CommonCommand | { type: 'steer'; direction: Direction },
  keyof typeof PAD_WORDS | Direction
>;

const ORDER = ['left', 'up', 'down', 'right'] as const;

/** Four buttons that move. A screen reader always has them, since it takes swipes for itself. */
export class DirectionPad implements Feature {
  readonly words = PAD_WORDS;
  readonly styles = padStyles;
  readonly #host: Host;
  readonly #table;
  #isOn = false;

  constructor(host: Host) {
    this.#host = host;
    this.#table = host.store.table(PAD_CHOICE);
  }

  /** Not on a move, which should read no storage. */
  changed(change: AnyChange): void {
    if (!isQuiet(change)) return;
    this.#isOn = this.#table.get('')?.isOn ?? this.#isOn;
  }

  render(slot: Slot): unknown {
    if (slot === 'settings') return this.#renderToggle();
    if (slot !== 'below' || this.#host.element.readOnly) return undefined;
    const isOn = this.#isOn;
    const isIdle = isOn && !canSteer(this.#host);
    return guard([isOn, isIdle, this.#host.text()], () => this.#renderPad(isIdle));
  }

  #renderPad(isIdle: boolean): TemplateResult {
    const [isOn, text] = [this.#isOn, this.#host.text()];
    const button = (direction: Direction) =>
      iconButton(ICONS[direction], {
        label: text.get(direction),
        part: 'pad',
        skipsTab: !isOn,
        click: () => this.#host.dispatch({ type: 'steer', direction }),
      });
    const look = isIdle ? 'idle' : isOn ? '' : 'unseen';
    return html`<div class="pad ${look}" role="group" aria-label=${text.get('pad')}>
      ${ORDER.map(button)}
    </div>`;
  }

  #renderToggle(): unknown {
    const text = this.#isOn ? 'hidePad' : 'showPad';
    const click = () => this.#toggle();
    return buttonRow('actions', [this.#host.offer({ text, part: 'pad-toggle', click })]);
  }

  #toggle(): void {
    this.#isOn = !this.#isOn;
    choose(this.#table, '', { isOn: this.#isOn });
    this.#host.dispatch({ type: 'show', screen: 'game' });
  }
}
