export const GUIDE_WORDS = {
  firstLine: 'Push each box onto a goal.',
  helpPlayer: 'This is you. Step with the keys or a swipe, or tap where to go.',
  helpBox: 'You can push one box at a time, and never pull it. Mind the corners.',
  helpGoal: 'The level is solved when every box is on a goal.',
  helpColor: 'A marked box needs the goal with its mark.',
};
