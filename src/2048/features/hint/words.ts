export const HINT_WORDS = {
  suggestion: 'Hint: {direction}.',
  autoplay: 'Autoplay',
  autoplayAbout: 'The game plays itself.',
  autoplayEndsBest: 'The game plays itself. It then cannot be your best score.',
  ratingsAbout: 'Shows how good each move is. This counts as help.',
  stop: 'Stop',
  showRatings: 'Rate moves',
  hideRatings: 'Hide ratings',
  rating: '{direction}: {grade}.',
  ratingWithRisk: '{direction}: {grade}, {risk} risk of losing.',
};
