export const STATISTICS_WORDS = {
  statistics: 'Statistics',
  statisticsAbout: 'Finished games count, except those that can set no best.',
  mean: 'Average',
  topTiles: 'Highest tile',
  recentScores: 'Recent scores',
};
