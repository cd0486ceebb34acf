export const HINT_WORDS = {
  searching: 'Thinking… positions: {count}',
  push: 'Push the marked box: {direction}',
  boxAt: 'Row {row}, column {column}.',
  undoMany: 'Undo those moves ({count})',
  playRest: 'Play the rest',
  countsAsHelp: 'no best score',
  lost: 'No way to win. Moves to undo: {count}',
  lostAtLeast: 'No way to win. Moves to undo: {count} or more',
  unsolvable: 'This level has no solution.',
  gaveUp: 'This one is too hard for the solver.',
};
