/** Where the game has the same key, its translations serve. */
export const WORDS = {
  board: '2048 board, {width} by {height}',
  empty: 'empty',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  blocked: '{direction} is blocked.',
  previous: 'Previous move',
  next: 'Next move',
  position: 'Move {count} of {total}',
  row: 'Row {row}: {tiles}.',
  arrow: 'Arrow: {direction}.',
  stepping: 'Step through the moves with the left and right arrow keys.',
  asking: 'Choose a move with the arrow keys or a swipe.',
  correct: 'Correct!',
  incorrect: 'Not that one. Try again.',
};

export type Word = keyof typeof WORDS;
