/** Text with `{name}` placeholders, or its plural forms, which `{count}` chooses between. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Messages<Key extends string> = Partial<Record<Key, Message>>;

/** A game's text in one language. */
export class Text<Key extends string> {
  readonly locale: string;
  readonly #messages: Messages<Key>;
  #numbers?: Intl.NumberFormat;

  constructor(locale: string, messages: Messages<Key>) {
    this.locale = locale;
    this.#messages = messages;
  }

  get direction(): 'ltr' | 'rtl' {
    return /^(ar|fa|he|ur)\b/.test(this.locale) ? 'rtl' : 'ltr';
  }

  number(value: number): string {
    return (this.#numbers ??= new Intl.NumberFormat(this.locale)).format(value);
  }

  get(key: Key, values: Record<string, string | number> = {}): string {
    const message: Message = this.#messages[key] ?? '';
    const template =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(this.locale).select(+values.count)] ?? message.other);
    return template.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }
}
