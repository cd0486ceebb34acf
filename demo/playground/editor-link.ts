import { withLevel } from '../level-link.js';
import { without, type Options } from '../options.js';

/** These choose a board, which the editor is about to replace. */
const BOARD_OPTIONS = ['source', 'level', 'map', 'width', 'height'];

/** The editor gives the query back with the level, so the looks survive the trip. */
export function pointAtEditor(link: HTMLAnchorElement, options: Options): void {
  const url = withLevel(link.href, options.get('source'));
  url.search = new URLSearchParams([...without(options, ...BOARD_OPTIONS)]).toString();
  link.href = url.href;
}
