/** Text with `{name}` placeholders, or its plural forms, which `{count}` chooses between. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Messages<Key extends string> = Partial<Record<Key, Message>>;

export type Values = Record<string, string | number>;

/** A game's first English text. `FullText` adds what other texts and languages need. */
export class Text<Key extends string> {
  readonly locale: string;
  readonly messages: Messages<Key>;
  readonly direction: 'ltr' | 'rtl' = 'ltr';

  constructor(locale: string, messages: Messages<Key>) {
    this.locale = locale;
    this.messages = messages;
  }

  number(value: number): string {
    // Intl takes milliseconds to start, which the first draw should not wait for.
    return value < 1000 ? String(value) : value.toLocaleString(this.locale);
  }

  get(key: Key, values: Values = {}): string {
    return this.fill((this.messages[key] ?? '') as string, values);
  }

  protected fill(template: string, values: Values): string {
    return template.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }
}
