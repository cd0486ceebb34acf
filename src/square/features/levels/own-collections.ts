import type { LEVEL_WORDS } from '../../../shared/features/levels/words.js';
import type { Row } from '../../../shared/ui/row-list.js';
import { OWN_PACK } from '../../play.js';
import type { GameHost } from '../../types.js';

/** The built-in levels and the day's board. */
export function ownCollections({ model, text, dispatch }: GameHost<typeof LEVEL_WORDS>): Row[] {
  return [
    {
      part: 'collection built-in',
      title: text().get('builtIn'),
      details: [text().get('levelCount', { count: OWN_PACK.levels.length })],
      isCurrent: model().collection === OWN_PACK,
      click: () => dispatch({ type: 'open-collection', collection: OWN_PACK }),
    },
    {
      part: 'collection daily',
      title: text().get('daily'),
      details: [text().get('dailyAbout')],
      click: () => dispatch({ type: 'open', daily: true }),
    },
  ];
}
