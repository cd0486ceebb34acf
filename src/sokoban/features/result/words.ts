import { RESULT_CARD_WORDS } from '../../../shared/features/result/words.js';

export const RESULT_WORDS = {
  ...RESULT_CARD_WORDS,
  next: 'Next level',
  allSolved: 'Every level is solved!',
  result: 'Moves: {moves} · Pushes: {pushes}',
  helpedNote: 'No best score with help.',
};
