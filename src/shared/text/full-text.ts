import { Text, type Message, type Values } from './text.js';

/** Text with plurals, a script's own digits and a direction. */
export class FullText<Key extends string> extends Text<Key> {
  override readonly direction = /^(ar|fa|he|ur)\b/.test(this.locale) ? 'rtl' : 'ltr';

  override number(value: number): string {
    return value.toLocaleString(this.locale);
  }

  override get(key: Key, values: Values = {}): string {
    const message: Message = this.messages[key] ?? '';
    if (typeof message === 'string') return this.fill(message, values);
    const form = new Intl.PluralRules(this.locale).select(Number(values.count));
    return this.fill(message[form] ?? message.other, values);
  }
}
