import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { selfAndAncestors } from './ancestors.js';
import { loadChunk } from './loading.js';
import { Text, type Messages } from './text.js';

export interface Languages<Key extends string> {
  english: Messages<Key>;
  /** By language code. */
  others: Partial<Record<string, () => Promise<{ default: Messages<Key> }>>>;
}

type Host<Key extends string> = ReactiveElement & { strings?: Messages<Key> | null };

function localeOf(element: Element): string {
  const owner = [...selfAndAncestors(element)].find((each) => each.getAttribute('lang'));
  try {
    // Pages often write "pt_BR".
    return Intl.getCanonicalLocales(owner?.getAttribute('lang')?.replace(/_/g, '-'))[0] ?? 'en';
  } catch {
    return 'en';
  }
}

/** Keeps `text` in step with the nearest `lang` and the host's `strings`. */
export class Translator<Key extends string> implements ReactiveController {
  text: Text<Key>;
  readonly #host: Host<Key>;
  readonly #languages: Languages<Key>;
  readonly #onError: (error: unknown) => void;
  readonly #observer = new MutationObserver(() => void this.#followLanguage());
  #locale = 'en';
  #translation?: Messages<Key>;
  #overrides?: Messages<Key> | null;

  constructor(host: Host<Key>, languages: Languages<Key>, onError: (error: unknown) => void) {
    this.#host = host;
    this.#languages = languages;
    this.#onError = onError;
    this.text = new Text('en', languages.english);
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of selfAndAncestors(this.#host)) {
      this.#observer.observe(element, { attributeFilter: ['lang'] });
    }
    void this.#followLanguage();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdate(): void {
    if (this.#overrides !== this.#host.strings) this.#rebuild();
  }

  async #followLanguage(): Promise<void> {
    const locale = localeOf(this.#host);
    if (locale === this.#locale) return;
    this.#locale = locale;
    const load = this.#languages.others[locale.split('-')[0]];
    const chunk = load && (await loadChunk(load()).catch(this.#onError));
    if (locale !== this.#locale) return;
    this.#translation = chunk?.default;
    this.#rebuild();
    this.#host.requestUpdate();
  }

  #rebuild(): void {
    const overrides = (this.#overrides = this.#host.strings);
    const messages = { ...this.#languages.english, ...this.#translation };
    for (const key in overrides)
      messages[key as Key] = overrides[key as Key] ?? messages[key as Key];
    // English that stands in for a missing language must be marked as English for screen readers.
    const inPageLanguage = this.#translation ?? overrides ?? this.#locale.startsWith('en-');
    this.text = new Text(inPageLanguage ? this.#locale : 'en', messages);
  }
}
