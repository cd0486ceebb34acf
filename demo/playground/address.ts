// The options live in the address, so that a reload or a link keeps them.
import { linkedLevel, withLevel } from '../level-link.js';
import { without, type Options } from '../options.js';

/** No preview can do without these, where it has them. */
const NEEDED = ['box-width', 'source'];

/** `presets` stand in for an empty query. */
export async function readAddress(
  presets: Options,
): Promise<{ options: Options; problem?: string }> {
  const query: Options = new Map(new URLSearchParams(location.search));
  const options = query.size ? query : new Map(presets);
  for (const [name, value] of presets)
    if (NEEDED.includes(name) && !options.has(name)) options.set(name, value);
  const { text, problem } = await linkedLevel();
  return { options: text ? options.set('source', text) : options, problem };
}

export function writeAddress(options: Options): void {
  const url = withLevel(location.href, options.get('source'));
  url.search = new URLSearchParams([...without(options, 'source')]).toString();
  history.replaceState(null, '', url);
}
