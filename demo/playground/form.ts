import type { Options } from '../options.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const isCheckbox = (field: Field): field is HTMLInputElement => field.type === 'checkbox';

const defaultOf = (field: Field) =>
  'options' in field ? field.options[0].value : field.defaultValue;

/** What differs from the defaults. A number that is out of range, or half typed, is left out. */
export function readOptions(form: HTMLFormElement): Options {
  const options: Options = new Map();
  for (const field of form.querySelectorAll<Field>('[name]:not([name=controls])')) {
    const { name, value, validity } = field;
    if (isCheckbox(field)) {
      if (field.checked) options.set(name, '');
    } else if (value && value !== defaultOf(field) && validity.valid) options.set(name, value);
  }
  const controls = new FormData(form).getAll('controls') as string[];
  if (form.querySelector('[name=controls]:not(:checked)'))
    options.set('controls', controls.join(' ') || 'none');
  return options;
}

export function writeOptions(form: HTMLFormElement, options: Options): void {
  const controls = options.get('controls')?.split(' ');
  for (const field of form.querySelectorAll<Field>('[name]')) {
    const { name, value } = field;
    if (!isCheckbox(field)) field.value = options.get(name) ?? defaultOf(field);
    else
      field.checked = name === 'controls' ? (controls?.includes(value) ?? true) : options.has(name);
  }
}
