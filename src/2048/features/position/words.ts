export const POSITION_WORDS = {
  copyPosition: 'Copy position',
  positionCopied: 'Position copied',
  pastePosition: 'Paste a position',
  pasteAbout: 'Play or rate a board of your own.',
  pasteHelp: 'One row of tiles on each line, with a dot for an empty cell.',
  otherSize: 'This page plays only on a board of {width}×{height}.',
};
