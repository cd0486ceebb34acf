import { picklist } from 'valibot';
import { choiceKind, choose } from '../../storage/index.js';
import { ANIMATIONS, type AnimationName } from '../../ui/motion.js';
import type { Feature, GameHost, Slot } from '../feature.js';
import { listField, type Option } from './fields.js';
import { ANIMATION_WORDS } from './words.js';

type Host = GameHost<unknown, never, keyof typeof ANIMATION_WORDS>;

const NAMES = Object.keys(ANIMATIONS) as AnimationName[];
const ANIMATION_CHOICE = choiceKind('animation', 1, { name: picklist(NAMES) });

/** The player's own choice of pace, which beats the page's `animation`. */
export class AnimationSetting implements Feature {
  readonly words = ANIMATION_WORDS;
  readonly #host: Host;
  readonly #table;

  constructor(host: Host) {
    this.#host = host;
    this.#table = host.store.table(ANIMATION_CHOICE);
  }

  chosenAnimation(): AnimationName | undefined {
    return this.#table.get('')?.name;
  }

  render(slot: Slot): unknown {
    if (slot !== 'settings') return undefined;
    const [text, { element }] = [this.#host.text(), this.#host];
    const field = { name: 'animation', label: text.get('animation') };
    const options = NAMES.map((name): Option => [name, text.get(`animation-${name}`)]);
    return listField(field, options, this.chosenAnimation() ?? element.animation, (name) => {
      choose(this.#table, '', { name: name as AnimationName });
      element.requestUpdate();
    });
  }
}
