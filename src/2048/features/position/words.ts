export const POSITION_WORDS = {
  copyPosition: 'Copy position',
  positionCopied: 'Position copied',
};
