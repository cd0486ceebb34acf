/** A piece of the game, and what it does. */
export interface Piece<Key> {
  picture: unknown;
  text: Key;
}

/** What some keys do. They are left out if the page hides their `control`. */
export interface KeyHelp<Key, Control> {
  keys: readonly string[];
  text: Key;
  control?: Control;
}

/** A game's own "How to play". */
export interface Guide<Key, Control, Words> {
  /** The guide's own English. */
  words: Words;
  /** The one line that a newcomer sees. */
  firstLine: { picture?: unknown; text: Key };
  pieces: () => Piece<Key>[];
  keys: KeyHelp<Key, Control>[];
}

const LETTERS = { undo: 'U', redo: 'Y', restart: 'R', hint: 'H', menu: 'M' };

/** The texts of the keys below, which the pad and the camera bring. */
export type SharedKeyWord = 'pad' | 'wholeView' | 'lookAround';

export const ARROW_KEYS = { keys: ['← ↑ → ↓', 'W A S D'], text: 'pad' } as const;

export const CAMERA_KEYS = [
  { keys: ['V'], text: 'wholeView' },
  { keys: ['Shift + ← ↑ → ↓'], text: 'lookAround' },
] as const;

/** The letters that stand for these buttons. */
export function shortcutKeys<Name extends keyof typeof LETTERS>(
  ...names: Name[]
): KeyHelp<Name, Name>[] {
  return names.map((name) => ({ keys: [LETTERS[name]], text: name, control: name }));
}
