import { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';

export const RESULT_WORDS = {
  ...RESULT_CARD_WORDS,
  levels: 'Levels',
  next: 'Next level',
  result: 'Turns: {turns} · Best: {best}',
  advice: 'Take back a turn, or start again.',
};
