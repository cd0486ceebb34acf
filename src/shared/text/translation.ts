import { FullText } from './full-text.js';
import type { Messages } from './text.js';
import type { Translate } from './translator.js';

/** By language code. */
export type LanguageFiles<Key extends string> = Partial<
  Record<string, () => Promise<{ default: Messages<Key> }>>
>;

function localeOf(lang: string): string {
  try {
    // Pages often write "pt_BR".
    return Intl.getCanonicalLocales(lang.replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** The page's strings over its language over English. */
export function createTranslate<Key extends string>(
  english: Messages<Key>,
  files: LanguageFiles<Key>,
): Translate<Key> {
  return async (lang, overrides) => {
    const locale = localeOf(lang);
    const [language] = locale.split('-');
    const file = await files[language]?.();
    const given = Object.entries(overrides ?? {}).filter(([, text]) => (text ?? null) !== null);
    const messages = { ...english, ...file?.default, ...Object.fromEntries(given) };
    // English that stands in for a missing language must be marked as English for screen readers.
    return new FullText(file || overrides || language === 'en' ? locale : 'en', messages);
  };
}
