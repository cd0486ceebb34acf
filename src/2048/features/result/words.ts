import { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';

export const RESULT_WORDS = {
  ...RESULT_CARD_WORDS,
  retry: 'Try again',
  keepGoing: 'Keep going',
  copy: 'Copy result',
  copied: 'Result copied.',
  share: 'Share',
  linkCopied: 'Link copied',
  highest: 'Highest tile {tile}',
  newBest: 'New best!',
  noBestFile: 'Sets no best: it began from a saved board.',
  noBestAutoplay: 'Sets no best: autoplay has moved.',
  noBestBranch: 'Sets no best: it began in another game.',
};
