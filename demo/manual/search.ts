import MiniSearch from 'minisearch';
import { siteUrl } from '../site-url.js';

/** A heading of the manual with the text under it. `id` is its address within `docs/`. */
export interface Section {
  id: string;
  page: string;
  title: string;
  text: string;
}

export interface Found extends Section {
  /** The part of the text around the query, or else the first of its words that matches. */
  excerpt: string;
}

const MOST_RESULTS = 8;
const EXCERPT = { before: 30, length: 120 };

function excerptOf(text: string, words: string[]): string {
  const places = words.map((word) => text.toLowerCase().indexOf(word));
  const at = places.find((place) => place >= 0) ?? 0;
  const start = text.lastIndexOf(' ', at - EXCERPT.before) + 1;
  const end = start + EXCERPT.length;
  return (start ? '…' : '') + text.slice(start, end) + (end < text.length ? '…' : '');
}

/** Fetches the manual's text, and gives a function that searches it. */
export async function loadSearch(): Promise<(query: string) => Found[]> {
  const index = new MiniSearch<Section>({
    fields: ['page', 'title', 'text'],
    storeFields: ['page', 'title', 'text'],
    // The default would keep the brackets of `<game-2048>` as part of its words.
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    searchOptions: {
      prefix: true,
      // One letter off, a short word is another word.
      fuzzy: (word) => (word.length > 5 ? 1 : false),
      combineWith: 'AND',
      boost: { title: 3 },
    },
  });
  index.addAll((await (await fetch(siteUrl('docs/search.json'))).json()) as Section[]);
  return (query) =>
    index
      .search(query)
      .slice(0, MOST_RESULTS)
      .map((result) => {
        const section = result as unknown as Section;
        const words = [query.trim().toLowerCase(), ...result.terms];
        return { ...section, excerpt: excerptOf(section.text, words) };
      });
}
