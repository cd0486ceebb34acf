import { html, type TemplateResult } from 'lit';
import { openButton } from '../../shared/files/open-button.js';
import { textButton } from '../../shared/ui/text-button.js';
import { BACKGROUNDS, SKINS, TUNES } from '../choices.js';
import { builtInCourse } from '../course.js';
import { MAP_NAMES, type MapName } from '../maps/index.js';
import type { GameText, TextKey } from '../text/index.js';
import type { GameContext } from './context.js';
import { percentOf } from './status-bar.js';

const SPEEDS = [1, 0.75, 0.5];

type Option = [value: string, label: string];

function list(
  text: GameText,
  name: TextKey,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const items = options.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${value === chosen}>${label}</option>`,
  );
  const change = ({ target }: Event) => choose((target as HTMLSelectElement).value);
  return html`<label
    ><span>${text.get(name)}</span>
    <select part="field" name=${name} @change=${change}>
      ${items}
    </select></label
  >`;
}

function checkbox(text: GameText, name: TextKey, on: boolean, flip: () => void): TemplateResult {
  return html`<label class="check"
    ><input type="checkbox" part="field" name=${name} .checked=${on} @change=${flip} />
    ${text.get(name)}</label
  >`;
}

/** The map, the looks, the music and practice mode, as ordinary form controls. */
export function renderSettings(context: GameContext): TemplateResult {
  const { element, controller, text } = context;
  const back = () => controller.show('home');
  const percent = (share: number) => text.get('percent', percentOf(share));
  const looks = (name: 'background' | 'skin' | 'tune', names: readonly TextKey[]) => {
    const options = names.map((each): Option => [each, text.get(each)]);
    return list(text, name, options, element[name], (value) => (element[name] = value));
  };

  const maps = MAP_NAMES.map((name): Option => {
    const best = controller.store.best(name);
    return [name, text.get(name) + (best ? ` · ${percent(best)}` : '')];
  });
  if (!element.map) maps.push(['', text.get('custom')]);
  const chooseMap = (name: string) => name && controller.open(builtInCourse(name as MapName), true);
  const speed = element.practice ? element.speed : 1;
  const speeds = [...new Set([...SPEEDS, speed])].map((each): Option => [`${each}`, percent(each)]);
  const chooseSpeed = (value: string) => {
    element.speed = value;
    element.practice ||= element.speed < 1;
  };
  const openFile = (data: File) => context.open({ data });

  return html`<div class="overlay" part="overlay">
    <div
      class="card settings"
      part="card settings-card"
      role="dialog"
      aria-label=${text.get('settings')}
      tabindex="-1"
    >
      <div class="fields">
        ${list(text, 'map', maps, element.map ?? '', chooseMap)} ${looks('background', BACKGROUNDS)}
        ${looks('skin', SKINS)} ${looks('tune', TUNES)}
        ${list(text, 'speed', speeds, `${speed}`, chooseSpeed)}
        <div>
          ${checkbox(text, 'practice', element.practice, () => (element.practice = !element.practice))}
          ${checkbox(text, 'music', !element.muted, () => (element.muted = !element.muted))}
        </div>
      </div>
      <div class="actions">
        ${textButton({ label: text.get('back'), part: 'primary back', click: back })}
        ${openButton(text.get('open'), openFile)}
      </div>
    </div>
  </div>`;
}
