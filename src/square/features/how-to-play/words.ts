export const GUIDE_WORDS = {
  firstLine: 'This is you. Reach the chequered tile.',
  helpPlayer: 'This is you. Step with the keys, a swipe or a tap beside you.',
  helpFinish: 'Reach this tile to win.',
  helpEnemy: 'After each of your steps, an enemy follows its arrow. Do not get caught.',
  helpCracked: 'One cracked tile falls with each step.',
  helpDoor: 'A button opens all the doors.',
};
