import type { ReactiveController, ReactiveElement } from 'lit';
import { selfAndAncestors } from '../ancestors.js';
import { loadChunk, type Chunk } from '../chunks.js';
import { LanguageMarks } from './language-marks.js';
import { localeOf, tagOfTranslation } from './language.js';
import { createText, type Message, type Messages, type Text } from './text.js';

/** By language code. Each must have all of `Key`. */
export type Translations<Key extends string> = Partial<
  Record<string, Chunk<{ default: Record<Key, Message> }>>
>;

interface Languages {
  english: Messages<string>;
  others: Translations<never>;
}

type Host<Key extends string> = ReactiveElement & { strings: Messages<Key> | null };

interface Errors {
  fail(error: unknown): void;
  withdraw(error: unknown): void;
}

/** Keeps `text` in step with the page: its `strings`, over the nearest `lang`, over English. */
export class Translator<Key extends string> implements ReactiveController {
  text: Text<Key>;
  /** Settles once the language last asked for has come or failed. */
  loaded?: Promise<void>;
  readonly #host: Host<Key>;
  readonly #languages: Languages;
  readonly #errors: Errors;
  #observer?: MutationObserver;
  #marks?: LanguageMarks;
  #lastError: unknown = null;
  #lang = 'en';
  #wanted: { lang: string; strings: Messages<Key> | null; failed?: boolean };

  constructor(host: Host<Key>, languages: Languages, errors: Errors) {
    this.#host = host;
    this.#languages = languages;
    this.#errors = errors;
    this.#wanted = { lang: 'en', strings: null };
    this.text = createText({ locale: 'en', language: 'en' }, [
      { language: 'en', messages: languages.english },
    ]);
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(this.#findLang);
    this.#findLang();
    addEventListener('online', this.#findLang);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    removeEventListener('online', this.#findLang);
  }

  hostUpdate(): void {
    const { lang, strings } = this.#wanted;
    if (lang !== this.#lang || strings !== this.#host.strings) this.#translate();
  }

  /** Call it once the game and its views have drawn. */
  markLanguages(): void {
    this.#marks?.mark(this.#host.renderRoot);
  }

  #translate(): void {
    const wanted = (this.#wanted = { lang: this.#lang, strings: this.#host.strings });
    const locale = localeOf(wanted.lang);
    const [language] = locale.toLowerCase().split('-');
    const file = this.#languages.others[language];
    if (!file) {
      this.#use(locale, language === 'en' ? locale : 'en');
      this.loaded = undefined;
      return;
    }
    this.loaded = loadChunk(file).then(
      (module) => {
        if (wanted !== this.#wanted) return;
        this.#use(locale, tagOfTranslation(language, locale), module.default);
        this.#host.requestUpdate();
      },
      (error: unknown) => {
        if (wanted !== this.#wanted) return;
        this.#wanted.failed = true;
        this.#use(locale, 'en');
        this.#errors.fail((this.#lastError = error));
      },
    );
  }

  /** The page's `strings` are taken to be in its `locale`. Our own words are in `ownLanguage`. */
  #use(locale: string, ownLanguage: string, translation?: Messages<string>): void {
    const { english } = this.#languages;
    const strings = Object.entries<Message | undefined>(this.#wanted.strings ?? {});
    const entries = strings.filter((entry): entry is [string, Message] => entry[1] != null);
    const isMostlyGiven = 2 * entries.length > Object.keys(english).length;
    this.#marks?.clear();
    this.#marks = entries.length && ownLanguage !== locale ? new LanguageMarks() : undefined;
    this.text = createText(
      {
        locale: translation || entries.length ? locale : ownLanguage,
        language: isMostlyGiven ? locale : ownLanguage,
      },
      [
        { language: locale, messages: Object.fromEntries(entries) },
        { language: ownLanguage, messages: translation ?? english },
      ],
      this.#marks?.note,
    );
    this.#errors.withdraw(this.#lastError);
  }

  /** Finds the language. One that failed is tried again when `lang` is set, or the connection is back. */
  readonly #findLang = (): void => {
    let lang;
    for (const element of selfAndAncestors(this.#host)) {
      this.#observer?.observe(element, { attributeFilter: ['lang'] });
      lang ||= element.getAttribute('lang');
    }
    this.#lang = lang || 'en';
    if (this.#wanted.failed) this.#translate();
    this.#host.requestUpdate();
  };
}
