export const HINT_WORDS = {
  suggestion: 'Hint: {direction}.',
  noHint: 'No way out found. Undo or restart.',
  thinking: 'Looking for a way…',
};
