export const RECENT_WORDS = {
  recent: 'Recent games',
  noRecent: 'A game that you leave will be here.',
  watchFinished: 'Finished · Watch the replay',
};
