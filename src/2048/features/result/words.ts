import { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';

export const RESULT_WORDS = {
  ...RESULT_CARD_WORDS,
  keepGoing: 'Keep going',
  copy: 'Copy result',
  copied: 'Result copied.',
  share: 'Share',
  linkCopied: 'Link copied',
  highest: 'Highest tile {tile}',
  newBest: 'New best!',
  noBestFile: 'No best score from a loaded board.',
  noBestAutoplay: 'No best score after autoplay.',
  noBestBranch: 'No best score after “Play from here”.',
};
