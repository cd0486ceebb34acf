export const LEVEL_WORDS = {
  underWay: 'under way',
  otherGames: 'Other games on these levels',
  movesMade: 'Moves: {count}',
  collections: 'Collections',
  levelCount: 'Levels: {count}',
  untitled: 'Untitled',
  levelOf: 'Level {level} of {total}',
  notKept:
    'This file is too large to keep. After a reload, open it again: your moves will be there.',
  level: 'Level',
  levels: 'Levels',
  progress: '{count} of {total} solved',
  solved: 'solved',
  earlierLevels: 'Earlier levels',
  laterLevels: 'Later levels',
  partlyOpened: 'The file opened. Levels left out: {count}.',
  leftOut: 'Levels left out: {count}',
};
