import { html, type TemplateResult } from 'lit';

export type Option = [value: string, label: string];

interface Field {
  name: string;
  label: string;
}

export function listField(
  { name, label }: Field,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const items = options.map(
    ([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
  );
  const change = ({ target }: Event) => choose((target as HTMLSelectElement).value);
  return html`<label
    ><span>${label}</span>
    <select part="field" name=${name} @change=${change}>
      ${items}
    </select></label
  >`;
}

export function checkField({ name, label }: Field, on: boolean, flip: () => void): TemplateResult {
  return html`<label class="check"
    ><input type="checkbox" part="field" name=${name} .checked=${on} @change=${flip} />
    ${label}</label
  >`;
}
