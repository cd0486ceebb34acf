import { html, type TemplateResult } from 'lit';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { checkField, listField, type Option } from '../../../shared/features/settings/fields.js';
import { openButton } from '../../../shared/files/open-button.js';
import { BACKGROUNDS, SKINS, TUNES } from '../../choices.js';
import { builtInCourse } from '../../course.js';
import { percentOf } from '../../format.js';
import { MAP_NAMES } from '../../maps/index.js';
import type { TextKey } from '../../text/en.js';
import type { GameHost } from '../../types.js';
import { SETTINGS_WORDS } from './words.js';

type Host = GameHost<typeof SETTINGS_WORDS>;

const SPEEDS = [1, 0.75, 0.5];

type Attributes = Record<'background' | 'skin' | 'tune', string> & { muted: boolean };

/** The map, the looks, the music and practice mode, as ordinary form controls. */
export class RunSettings implements Feature {
  readonly words = SETTINGS_WORDS;
  readonly #host: Host;
  readonly #attributes: Attributes;

  constructor(host: Host, attributes: Attributes) {
    this.#host = host;
    this.#attributes = attributes;
  }

  render(slot: Slot): unknown {
    if (slot !== 'settings') return undefined;
    const [text, { dispatch }, now] = [this.#host.text(), this.#host, this.#attributes];
    const { practice, speed } = this.#host.model().mode;
    return html`${this.#renderMaps()} ${this.#renderChoice('background', BACKGROUNDS)}
      ${this.#renderChoice('skin', SKINS)} ${this.#renderChoice('tune', TUNES)}
      ${this.#renderSpeeds()}
      <div>
        ${checkField(this.#field('practice'), practice, () => this.#chooseMode(!practice, speed))}
        ${checkField(this.#field('music'), !now.muted, () => (now.muted = !now.muted))}
      </div>
      <div class="actions">
        ${openButton(text.get('open'), (data) => dispatch({ type: 'open', data }))}
      </div>`;
  }

  #field(name: TextKey<typeof SETTINGS_WORDS>) {
    return { name, label: this.#host.text().get(name) };
  }

  #percent(share: number): string {
    return this.#host.text().get('percent', percentOf(share));
  }

  #renderMaps(): TemplateResult {
    const [text, model] = [this.#host.text(), this.#host.model()];
    const options = MAP_NAMES.map((name): Option => {
      const best = model.bestOf(name);
      return [name, text.get(name) + (best ? ` · ${this.#percent(best)}` : '')];
    });
    const [{ course }, collections] = [model, this.#host.store.collections()];
    const isListed = !!course.name || collections.some(({ id }) => id === course.id);
    const customs = isListed ? collections : [{ id: course.id, title: '' }, ...collections];
    options.push(...customs.map(({ id, title }): Option => [id, title || text.get('custom')]));
    return listField(this.#field('map'), options, course.id, (id) => {
      const name = MAP_NAMES.find((each) => each === id);
      const chosen = name ? builtInCourse(name) : this.#host.store.levelsOf(id);
      if (chosen && id !== course.id) this.#host.dispatch({ type: 'choose-map', course: chosen });
    });
  }

  #renderChoice(
    name: 'background' | 'skin' | 'tune',
    choices: readonly TextKey<typeof SETTINGS_WORDS>[],
  ): TemplateResult {
    const options = choices.map((choice): Option => [choice, this.#host.text().get(choice)]);
    const choose = (value: string) => (this.#attributes[name] = value);
    return listField(this.#field(name), options, this.#attributes[name], choose);
  }

  /** A slower speed turns practice mode on. */
  #renderSpeeds(): TemplateResult {
    const now = this.#host.model().mode;
    const speed = now.practice ? now.speed : 1;
    const speeds = [...new Set([...SPEEDS, speed])];
    const options = speeds.map((each): Option => [String(each), this.#percent(each)]);
    return listField(this.#field('speed'), options, String(speed), (value) => {
      this.#chooseMode(now.practice || Number(value) < 1, Number(value));
    });
  }

  #chooseMode(practice: boolean, speed: number): void {
    this.#host.dispatch({ type: 'choose-mode', mode: { practice, speed } });
  }
}
