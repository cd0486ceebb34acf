import { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';

export const RESULT_WORDS = {
  ...RESULT_CARD_WORDS,
  retry: 'Try again',
  next: 'Next map',
};
