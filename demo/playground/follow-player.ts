import { fieldNamed, writeField } from './form.js';

/** Options that the player can also change from inside a game. Each is a property of it. */
export const PLAYERS_OPTIONS = [
  ...['width', 'height', 'level', 'map', 'practice', 'speed'],
  ...['background', 'skin', 'tune', 'muted'],
];

type Game = Partial<Record<string, string | number | boolean | null>> & {
  state: { levelCount?: number; map?: string | null; target?: number };
};

const gameOf = (element: Element) => element as unknown as Game;

/** Whether it plays levels that the form does not give: a file, pasted text or the day's board. */
export function hasOtherLevels(form: HTMLFormElement, element: Element): boolean {
  const most = fieldNamed(form, 'level')?.getAttribute('max');
  return !!most && gameOf(element).state.levelCount !== Number(most);
}

/** Whether the runner plays a map that the form cannot give. `hasOpenedFile` tells one custom map from another. */
export function hasOtherMap(
  form: HTMLFormElement,
  element: Element,
  hasOpenedFile: boolean,
): boolean {
  const { map } = gameOf(element).state;
  if (map === undefined) return false;
  return fieldNamed(form, 'source')?.value ? map !== null || hasOpenedFile : map === null;
}

/** 2048's own target depends on the size of the board. */
function nameOwnTarget(form: HTMLFormElement, { state }: Game): void {
  const own = form.querySelector<HTMLOptionElement>('[name=target] > [value=""]');
  if (own) own.text = own.selected ? `${state.target} (auto)` : 'auto';
}

/** Writes into the form what the game shows, so that the code has it too. */
export function followPlayer(form: HTMLFormElement, element: Element): void {
  if (hasOtherLevels(form, element)) return;
  nameOwnTarget(form, gameOf(element));
  const isFixed = (name: string) => name === 'map' && fieldNamed(form, 'source')?.value;
  for (const name of PLAYERS_OPTIONS.filter((each) => !isFixed(each))) {
    const [field, value] = [fieldNamed(form, name), gameOf(element)[name]];
    // What is being typed, or has been called wrong, is the visitor's to change.
    if (!field || field === document.activeElement || !field.validity.valid) continue;
    writeField(field, value ? String(value) : undefined);
  }
}
