// The colours and the language, which go along with a level from page to page in the address's query.
import { attributesFor, type Options } from './options.js';

const LOOKS = ['lang', 'theme', 'accent-color', 'background-color', 'board-color', 'radius'];

export const looksOfPage = (): Options =>
  new Map([...new URLSearchParams(location.search)].filter(([name]) => LOOKS.includes(name)));

export function withLooks(address: URL | string): URL {
  const url = new URL(address);
  url.search = new URLSearchParams([...looksOfPage()]).toString();
  return url;
}

export function applyLooks(game: Element | undefined): void {
  for (const [name, value] of attributesFor(looksOfPage())) game?.setAttribute(name, value);
}
