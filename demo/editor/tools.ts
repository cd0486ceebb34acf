import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Brush, Kit } from './kit.js';

const ERASER: Brush = {
  id: 'eraser',
  label: 'Erase',
  art: html`<svg class="icon" viewBox="0 0 24 24">
    <path d="M9 20l-5-5L15 4l6 6-10 10zm-1-9l6 6m-3 3h9" />
  </svg>`,
};

export const toolsOf = ({ palette }: Kit): Brush[] => [...palette, ERASER];

export function renderTools(
  kit: Kit,
  chosen: string | undefined,
  choose: (id: string) => void,
): TemplateResult {
  const renderTool = ({ id, label, art }: Brush) =>
    html`<label class="tool">
      <input
        type="radio"
        name="tool"
        value=${id}
        .checked=${live(id === chosen)}
        @change=${() => choose(id)}
      />
      <span class="cell" aria-hidden="true">${art}</span>${label}
    </label>`;
  return html`<div class="tools of-${kit.name}" role="radiogroup" aria-label="Brush">
    ${toolsOf(kit).map(renderTool)}
  </div>`;
}

interface Side {
  name: 'width' | 'height';
  value: number;
  /** Gets whatever was typed, valid or not. */
  resize: (value: number) => void;
}

/** A phone gives a number field no arrows, so it has buttons of its own. */
export function renderSide({ name, value, resize }: Side): TemplateResult {
  const onChange = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const typed = field.valueAsNumber;
    // A size that is refused must not stay in the field.
    field.valueAsNumber = value;
    resize(typed);
  };
  return html`<div class="side">
    <label for=${name}>${name}</label>
    <button aria-label="Less ${name}" @click=${() => resize(value - 1)}>−</button>
    <input id=${name} type="number" .value=${String(value)} @change=${onChange} />
    <button aria-label="More ${name}" @click=${() => resize(value + 1)}>+</button>
  </div>`;
}
