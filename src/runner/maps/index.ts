import { PIECES } from './pieces.js';

const ROWS = 10;

/** From easy to hard. A word is a piece, and a number is that many columns of bare floor. */
const PLANS = {
  'first-steps': '36 spike 24 spike 22 box 24 pair 24 gap 22 vault 24 table 24 pair 18',
  hopscotch:
    '28 pair 17 gap 17 table 18 vault 18 triple 17 lift 20 box 16 gap 17 tunnel 14 triple 18 vault 20 pair 16',
  springboard:
    '26 vault 12 triple 12 lift 14 springs 14 tower 12 stairs 16 chasm 12 vault 10 tunnel 8 triple 12 springs 14 lift 12 beat 14 gap 10 tower 14',
  rooftops:
    '24 stairs 13 tower 10 islands 12 tunnel 6 thorns 11 lift 10 tower 9 stairs 12 chasm 9 beat 11 springs 11 islands 10 triple 8 tunnel 6 tower 10 stairs 13 thorns 9 table 9 chasm 14',
  thicket:
    '24 beat 8 thorns 8 pillars 12 tunnel 5 tower 7 islands 11 springs 9 thorns 6 chasm 7 stairs 11 beat 7 tunnel 5 thorns 7 pillars 12 lift 13 tower 7 islands 8 beat 7 vault 8 thorns 7 stairs 11 chasm 7 pillars 14',
  gauntlet:
    '24 thorns 6 tower 7 pillars 8 tunnel 4 thorns 6 islands 7 beat 10 springs 9 tower 7 chasm 5 thorns 7 stairs 10 tunnel 4 tower 8 pillars 9 islands 10 lift 12 thorns 5 thorns 5 chasm 7 tunnel 4 beat 11 springs 12 pillars 9 tower 7 stairs 10 islands 7 beat 8 tunnel 4 thorns 5 chasm 6 pillars 7 tower 14',
};

export type MapName = keyof typeof PLANS;

export const MAP_NAMES = Object.keys(PLANS) as MapName[];

/** A built-in map, as the same plain text that a custom one is. */
export function builtInMap(name: MapName): string {
  let rows = Array<string>(ROWS).fill('');
  for (const word of `${PLANS[name]} finish`.split(' ')) {
    const piece = (PIECES[word] ?? 'b'.repeat(Number(word))).split('|');
    const width = piece[piece.length - 1].length;
    rows = rows.map((row, index) => row + (piece.at(index - ROWS) ?? '').padEnd(width, '.'));
  }
  return rows.join('\n');
}
