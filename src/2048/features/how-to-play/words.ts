export const GUIDE_WORDS = {
  firstLine: 'Swipe or use the arrows. Equal tiles merge.',
  helpSlide: 'A swipe or an arrow key slides all the tiles. Then a new one appears.',
  helpMerge: 'Equal tiles merge, and score.',
  helpTarget: 'Make this tile to win. The game ends when nothing can move.',
  helpCorner: 'Keep the largest in a corner.',
};
