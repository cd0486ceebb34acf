import { isPlainEnglish, writingDirection } from './language.js';

/** Text with `{name}` placeholders, or its plural forms, which `{count}` chooses between. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Messages<Key extends string> = Partial<Record<Key, Message>>;

export type Values = Record<string, string | number>;

/** A game's text in one language. Asking for a key that the game lacks is a compile error. */
export interface Text<Key extends string> {
  /** For numbers and dates. */
  readonly locale: string;
  /** What most of the words are in. */
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  number: (value: number) => string;
  get: (key: Key, values?: Values) => string;
  /** For a key that comes from data, such as an error's code, and may have no text. */
  find: (key: string, values?: Values) => string | undefined;
}

/** A plural follows the rules of its message's own language, which need not be the page's. */
function formOf(message: Message, { count }: Values, language: string): string {
  if (typeof message === 'string') return message;
  return message[new Intl.PluralRules(language).select(Number(count))] ?? message.other;
}

/** Messages that are all in one language. */
export interface Phrasebook {
  language: string;
  messages: Messages<string>;
}

/** The first of `phrasebooks` that has a key gives its text. `onText` hears each text and its language. */
export function createText<Key extends string>(
  { locale, language }: Pick<Text<Key>, 'locale' | 'language'>,
  phrasebooks: Phrasebook[],
  onText?: (words: string, language: string) => void,
): Text<Key> {
  const hasPlainDigits = isPlainEnglish(locale);
  let numbers: Intl.NumberFormat | undefined;
  const number = (value: number) =>
    hasPlainDigits && value < 1000
      ? String(value)
      : (numbers ??= new Intl.NumberFormat(locale)).format(value);

  function get(key: string, values: Values = {}): string {
    const phrasebook = phrasebooks.find(({ messages }) => messages[key] !== undefined);
    if (!phrasebook) return '';
    const form = formOf(phrasebook.messages[key] ?? '', values, phrasebook.language);
    const words = form.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
    onText?.(words, phrasebook.language);
    return words;
  }

  const find = (key: string, values?: Values) => get(key, values) || undefined;
  return { locale, language, direction: writingDirection(language), number, get, find };
}
