export const HINT_WORDS = {
  suggestion: 'Hint: {direction}.',
  autoplay: 'Autoplay',
  autoplayAbout: 'The game plays itself.',
  autoplayEndsBest: 'The game plays itself. It then cannot be your best score.',
  ratingsAbout: 'Shows each move’s chance to survive. This counts as help.',
  stop: 'Stop',
  showRatings: 'Rate moves',
  hideRatings: 'Hide ratings',
  rating: '{direction}: {grade}, {chance} chance to survive.',
};
