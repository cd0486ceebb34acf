import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { selfAndAncestors } from '../ancestors.js';
import { ignore, type LoadPart } from '../loading.js';
import { Text, type Messages } from './text.js';

export interface Languages<Key extends string> {
  english: Messages<Key>;
  /** Loads what it takes to show any other language, or the page's own strings. */
  others(): Promise<{ translate: Translate<Key> }>;
}

export type Translate<Key extends string> = (
  lang: string,
  overrides: Messages<Key> | null,
) => Promise<Text<Key>>;

type Host<Key extends string> = ReactiveElement & { strings: Messages<Key> | null };

/** Keeps `text` in step with the nearest `lang` and the host's `strings`. */
export class Translator<Key extends string> implements ReactiveController {
  text: Text<Key>;
  readonly #host: Host<Key>;
  readonly #languages: Languages<Key>;
  readonly #loadPart: LoadPart;
  readonly #observer = new MutationObserver(() => this.#findLang());
  #lang = 'en';
  #shown: [string, Messages<Key> | null] = ['en', null];

  constructor(host: Host<Key>, languages: Languages<Key>, loadPart: LoadPart) {
    this.#host = host;
    this.#languages = languages;
    this.#loadPart = loadPart;
    this.text = new Text('en', languages.english);
    host.addController(this);
  }

  hostConnected(): void {
    this.#findLang();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdate(): void {
    const [lang, strings] = [this.#lang, this.#host.strings];
    if (lang === this.#shown[0] && strings === this.#shown[1]) return;
    const wanted = (this.#shown = [lang, strings]);
    if (!strings && /^en(-[a-z]{2})?$/i.test(lang)) {
      this.text = new Text(lang, this.#languages.english);
      return;
    }
    const translated = this.#languages.others().then(async ({ translate }) => {
      const text = await translate(lang, strings);
      if (this.#shown === wanted) this.text = text;
    });
    // The player has been told, and the text stays as it is.
    this.#loadPart(translated).catch(ignore);
  }

  #findLang(): void {
    let lang;
    for (const element of selfAndAncestors(this.#host)) {
      this.#observer.observe(element, { attributeFilter: ['lang'] });
      lang ||= element.getAttribute('lang');
    }
    this.#lang = lang || 'en';
    this.#host.requestUpdate();
  }
}
