/** The English that every game has. */
export const COMMON_WORDS = {
  best: 'Best',
  menu: 'Menu',
  myGames: 'My games',
  continue: 'Continue',
  back: 'Back',
  dismiss: 'Dismiss',
  open: 'Open file',
  download: 'Download',
};

export type CommonWord = keyof typeof COMMON_WORDS;

/** The English of the games that are played on a grid. */
export const GRID_WORDS = {
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  blocked: '{direction} is blocked.',
  undo: 'Undo',
  bringBack: 'Bring back the last game',
  hint: 'Hint',
};
