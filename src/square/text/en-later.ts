/** The English of the parts that load on first use. Errors carry their own. */
export default {
  rules:
    'Reach the chequered tile. Arrows show where enemies step next, cracked tiles may fall, and a button opens the doors.',
  continue: 'Continue',
  levels: 'Levels',
  next: 'Next level',
  levelName: 'Level {level}',
  result: 'Turns: {turns} · Best: {best}',
  advice: 'Take back a turn, or start again.',
  progress: '{count} of {total} solved',
  solved: 'solved',
  earlierLevels: 'Earlier levels',
  laterLevels: 'Later levels',
  leftOut: 'Levels left out: {count}',
  back: 'Back',
  open: 'Open file',
  dismiss: 'Dismiss',
  suggestion: 'Hint: {direction}.',
  noHint: 'No way out found. Undo or restart.',
  thinking: 'Looking for a way…',
  place: 'Line {line}, column {column}:',
};
