// As much of XML as level files need. It forgives what they get wrong, and never reads a DTD.
// It is our own because the libraries need Node's streams, add 22 KB, or refuse real files for a bare `&`.
import type { FileBudget } from './limits.js';

/** The attributes that SLC gives a meaning. */
interface Attributes {
  id?: string;
  copyright?: string;
}

export type XmlToken =
  | { kind: 'text'; text: string }
  | { kind: 'comment'; text: string }
  /** A name is in lower case, without its namespace. `at` is the tag's place in the text. */
  | { kind: 'open'; name: string; attributes: Attributes; at: number }
  | { kind: 'close'; name: string };

const ENTITIES: Partial<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};

const TOKEN =
  /[^<]+|<!--([^]*?)(?:-->|$)|<!\[CDATA\[([^]*?)(?:]]>|$)|<!ENTITY[^"'<>]*(?:"[^"]*"|'[^']*')?|<(\/?)([^\s<>/]*)/y;
/** A quoted value may hold `>`. It stops at `<`, so that a missing quote spoils one tag only. */
const ATTRIBUTE = /\s*([^\s<>=/]+)(?:\s*=\s*(?:"([^"<]*)"|'([^'<]*)'|([^\s<>]*)))?/y;
const TAG_END = /[^<>]*>?/y;

const ENTITY = /&(#x[\da-fA-F]{1,5}|#\d{1,6}|amp|lt|gt|quot|apos);/g;

/** Only XML's own entities: those that a DOCTYPE declares are never expanded. */
export function unescape(text: string, budget: FileBudget): string {
  if (!text.includes('&')) return text;
  const parts = [];
  let start = 0;
  for (const { 0: whole, 1: name, index } of text.matchAll(ENTITY)) {
    budget.spend('XML tags, attributes and entities');
    parts.push(
      text.slice(start, index),
      ENTITIES[name] ?? String.fromCodePoint(Number(`0${name.slice(1)}`)),
    );
    start = index + whole.length;
  }
  return parts.join('') + text.slice(start);
}

export function* xmlTokens(xml: string, budget: FileBudget): Generator<XmlToken> {
  let at = 0;
  const next = (pattern: RegExp): (string | undefined)[] | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(xml);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const readAttributes = (): Attributes => {
    const attributes: Attributes = {};
    for (let found; xml[at] !== '>' && (found = next(ATTRIBUTE));) {
      budget.spend('XML tags, attributes and entities');
      const key = found[1]?.toLowerCase();
      if (key !== 'id' && key !== 'copyright') continue;
      attributes[key] ??= unescape(found[2] ?? found[3] ?? found[4] ?? '', budget);
    }
    return attributes;
  };

  for (let start = 0, token; (token = next(TOKEN)); start = at) {
    const [whole = '', comment, literal, slash, tag] = token;
    if (whole[0] === '<') budget.spend('XML tags, attributes and entities');
    else yield { kind: 'text', text: unescape(whole, budget) };
    if (comment !== undefined) yield { kind: 'comment', text: comment };
    if (literal !== undefined) yield { kind: 'text', text: literal };
    if (tag === undefined) continue;
    const name = tag.slice(tag.indexOf(':') + 1).toLowerCase();
    if (!slash) yield { kind: 'open', name, attributes: readAttributes(), at: start };
    const end = next(TAG_END)?.[0];
    if (slash || end?.endsWith('/>')) yield { kind: 'close', name };
  }
}
