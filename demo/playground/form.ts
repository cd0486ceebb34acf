import { dayIn } from '../../src/shared/core/day.js';
import type { Options } from '../options.js';

export type Field = HTMLInputElement | HTMLSelectElement;

const isCheckbox = (field: Field): field is HTMLInputElement => field.type === 'checkbox';

/** What the game does if it is not told. */
export const defaultOf = (field: Field): string => field.dataset.default ?? '';

export const fieldNamed = (form: HTMLFormElement, name: string): Field | null =>
  form.querySelector<Field>(`[name="${name}"]`);

/** The choice of a kind of code stands among them, but belongs to another form. */
const fieldsOf = (form: HTMLFormElement) =>
  ([...form.elements] as Field[]).filter(({ name }) => name);

/** What differs from the game's defaults. A wrong number is left out, and `problemsIn` says so. */
export function readOptions(form: HTMLFormElement): Options {
  const options: Options = new Map();
  for (const field of fieldsOf(form).filter(({ name }) => name !== 'controls')) {
    const { name, value, validity } = field;
    const isSet = isCheckbox(field) ? field.checked : value && value !== defaultOf(field);
    if (isSet && validity.valid) options.set(name, value);
  }
  const controls = new FormData(form).getAll('controls') as string[];
  if (form.querySelector('[name=controls]:not(:checked)'))
    options.set('controls', controls.join(' ') || 'none');
  return options;
}

/** Without a value, the field gets the game's default. */
export function writeField(field: Field, value: string | undefined): void {
  if (isCheckbox(field)) field.checked = value !== undefined;
  else field.value = value ?? defaultOf(field);
}

export function writeOptions(form: HTMLFormElement, options: Options): void {
  const controls = options.get('controls')?.split(' ');
  for (const field of fieldsOf(form)) {
    const { name, value } = field;
    if (name !== 'controls') writeField(field, options.get(name));
    else writeField(field, !controls || controls.includes(value) ? value : undefined);
  }
}

/** Makes a time zone that the browser does not know as invalid as a wrong number is. */
export function checkTimeZone(form: HTMLFormElement): void {
  const field = fieldNamed(form, 'time-zone');
  try {
    dayIn(field?.value.trim() || 'UTC');
    field?.setCustomValidity('');
  } catch {
    field?.setCustomValidity('a name such as Europe/Paris, or local');
  }
}

/** Marks the fields that are wrong, and gives a sentence for each. */
export function problemsIn(form: HTMLFormElement): string[] {
  const fields = form.querySelectorAll<HTMLInputElement>('[type=number], [name=time-zone]');
  return [...fields].flatMap((field) => {
    const { labels, min, max, validity } = field;
    const wanted = validity.customError
      ? field.validationMessage
      : `a whole number from ${min} to ${max}`;
    field.setAttribute('aria-invalid', String(!validity.valid));
    const label = labels?.[0].textContent.trim();
    return validity.valid
      ? []
      : `“${label}” takes ${wanted}. Until then, the game and the code leave it out.`;
  });
}
