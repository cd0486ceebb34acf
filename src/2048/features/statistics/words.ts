export const STATISTICS_WORDS = {
  statistics: 'Statistics',
  statisticsAbout: 'Finished games count, unless they began from a loaded board or used autoplay.',
  mean: 'Average',
  topTiles: 'Highest tile',
  recentScores: 'Recent scores',
};
