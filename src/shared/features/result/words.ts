export const RESULT_CARD_WORDS = {
  hideResult: 'See the board',
  showResult: 'Result',
};
