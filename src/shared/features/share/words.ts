export const SHARE_WORDS = {
  copy: 'Copy result',
  copied: 'Result copied.',
  share: 'Share',
  linkCopied: 'Link copied',
  withHelp: 'With help',
};
