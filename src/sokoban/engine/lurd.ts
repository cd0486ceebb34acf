/** The letters of the moves, in the order of `DIRECTIONS`. */
export const LETTERS = 'urdl';

export const directionOfLetter = (letter: string): number => LETTERS.indexOf(letter.toLowerCase());
