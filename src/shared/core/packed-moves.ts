/** The URL-safe Base64 alphabet: one character holds three moves of two bits. */
const MOVE_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const MOVES_PER_CHARACTER = 3;

/** Moves are indexes into `DIRECTIONS`. The last character is padded with zeros. */
export function packDirections(moves: readonly number[]): string {
  const characters = [];
  for (let at = 0; at < moves.length; at += MOVES_PER_CHARACTER) {
    characters.push(
      MOVE_ALPHABET[moves[at] * 16 + (moves[at + 1] ?? 0) * 4 + (moves[at + 2] ?? 0)],
    );
  }
  return characters.join('');
}

export function directionAt(packed: string, step: number): number {
  const three = MOVE_ALPHABET.indexOf(packed[Math.floor(step / MOVES_PER_CHARACTER)]);
  return (three >> (4 - 2 * (step % MOVES_PER_CHARACTER))) & 3;
}
