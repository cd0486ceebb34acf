export const HINT_WORDS = {
  suggestion: 'Hint: {direction}.',
  autoplay: 'Autoplay',
  stop: 'Stop',
  showRatings: 'Rate moves',
  hideRatings: 'Hide ratings',
  rating: '{direction}: {grade}.',
  ratingWithRisk: '{direction}: {grade}, {risk} risk of losing.',
};
