import { isDay } from '../../../shared/core/day.js';
import type { LEVEL_WORDS } from '../../../shared/features/levels/words.js';
import type { Row } from '../../../shared/ui/row-list.js';
import { dayOf, OWN_PACK } from '../../play.js';
import type { GameHost, Host } from '../../types.js';

/** The built-in levels. */
export function ownCollections({ model, text, dispatch }: GameHost<typeof LEVEL_WORDS>): Row[] {
  return [
    {
      part: 'collection built-in',
      title: text().get('builtIn'),
      details: [text().get('levelCount', { count: OWN_PACK.levels.length })],
      isCurrent: model().collection === OWN_PACK,
      click: () => dispatch({ type: 'open-collection', collection: OWN_PACK }),
    },
  ];
}

/** The days' boards are in the calendar. Only a collection with a date for its title need be unpacked to tell. */
export function isDaysBoard(
  { store }: Host,
  { id, title }: { id: string; title: string },
): boolean {
  const pack = isDay(title) && store.levelsOf(id);
  return !!pack && !!dayOf(pack);
}
