import type { LEVEL_WORDS } from '../../../shared/features/levels/words.js';
import type { Row } from '../../../shared/ui/row-list.js';
import { builtInSet } from '../../level-set.js';
import type { GameHost } from '../../types.js';

/** The built-in levels. */
export function ownCollections({ model, text, dispatch }: GameHost<typeof LEVEL_WORDS>): Row[] {
  return [
    {
      part: 'collection built-in',
      title: text().get('builtIn'),
      details: [text().get('levelCount', { count: builtInSet().levels.length })],
      isCurrent: model().collection === builtInSet(),
      click: () => dispatch({ type: 'open-collection', collection: builtInSet() }),
    },
  ];
}
