import type { Draft, Drafts } from './level.js';
import { MAX_SIDE } from './limits.js';
import { expandRuns } from './run-length.js';

const ENTITIES: Partial<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};

/** Only XML's own entities: those that a DOCTYPE declares are never expanded. */
function unescape(text: string): string {
  return text.replace(/&(#x[\da-fA-F]{1,5}|#\d{1,6}|amp|lt|gt|quot|apos);/g, (_, name: string) => {
    return ENTITIES[name] ?? String.fromCodePoint(Number(`0${name.slice(1)}`));
  });
}

function attribute(tag: string, name: string): string {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`, 'i').exec(tag);
  return unescape(match?.[1] ?? match?.[2] ?? '');
}

/** Finds the boards in SLC, in one pass and with no DOM. */
export function readXml(xml: string): Drafts {
  const drafts: Draft[] = [];
  let [title, author, text, line] = ['', '', '', 1];
  const tokens = /<!--[^]*?(?:-->|$)|<!\[CDATA\[([^]*?)(?:]]>|$)|<(\/?)([^\s<>/]*)[^<>]*>?|[^<]+/g;
  for (const [token, literal, closing, tagName] of xml.matchAll(tokens)) {
    const name = tagName?.slice(tagName.indexOf(':') + 1).toLowerCase();
    if (name === undefined) {
      text += literal ?? (token[0] === '<' ? '' : unescape(token));
    } else if (!closing) {
      text = '';
      if (name === 'levelcollection') author = attribute(token, 'copyright');
      if (name === 'level') {
        const own = attribute(token, 'copyright') || author;
        drafts.push({ line, title: attribute(token, 'id'), author: own, rows: [], moveLists: [] });
      }
    } else {
      if (name === 'title') title ||= text.trim();
      if (name === 'l') {
        const row = text.replace(/\u00a0/g, ' ');
        drafts.at(-1)?.rows.push((/\d/.test(row) && expandRuns(row, MAX_SIDE)) || row);
      }
      text = '';
    }
    line += token.match(/\r\n?|\n/g)?.length ?? 0;
  }
  return { title, drafts };
}
