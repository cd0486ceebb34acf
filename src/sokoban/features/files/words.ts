export const FILES_WORDS = {
  saves: 'Files and moves',
  lurd: 'Moves (LURD)',
  play: 'Play back',
  copyLevel: 'Copy level',
  playBest: 'Play my best',
  pasteHelp: 'Paste a solution to play it, or a level to open it.',
  badMove: 'Move {count} ({direction}) is blocked, so nothing was played.',
  olderFile: 'This file has other moves than your last game on this level. Undo brings yours back.',
};
