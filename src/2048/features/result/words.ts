import { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';
import { SHARE_WORDS } from '../../../shared/features/share/words.js';

export const RESULT_WORDS = {
  ...RESULT_CARD_WORDS,
  ...SHARE_WORDS,
  keepGoing: 'Keep going',
  highest: 'Highest tile {tile}',
  newBest: 'New best!',
  noBestFile: 'No best score from a loaded board.',
  noBestAutoplay: 'No best score after autoplay.',
  noBestBranch: 'No best score after “Play from here”.',
};
