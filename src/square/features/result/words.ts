import { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';
import { SHARE_WORDS } from '../../../shared/features/share/words.js';

export const RESULT_WORDS = {
  ...RESULT_CARD_WORDS,
  ...SHARE_WORDS,
  levels: 'Levels',
  next: 'Next level',
  result: 'Turns: {turns} · Best: {best}',
  advice: 'Take back a turn, or start again.',
};
