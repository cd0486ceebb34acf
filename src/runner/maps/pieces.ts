/** Short stretches of map, each drawn down to the floor row, with `|` between its rows. */
export const PIECES: Record<string, string> = {
  spike: 's|b',
  pair: 'ss|bb',
  triple: 'sss|bbb',
  thorns: 'sssss|bbbbb',
  gap: '...',
  chasm: '......',
  box: 'bb|bb',
  tower: 's|b|b|b',
  table: 'bbbbbbbbbbbbbb|bbbbbbbbbbbbbb',
  vault: 'j.sssss|bbbbbbb',
  stairs: '..........bbbbbbb|..........bbbbbbb|bbbbbbbsssbbbbbbb|bbbbbbbbbbbbbbbbb',
  tunnel: 'bbbbbbbbbb|bbbbbbbbbb|||bbbbbbbbbb',
  islands: '.....bbbb.....bbbb.....',
  pillars:
    '............bbb|...bbbb.....bbb......bbbb|sssbbbbsssssbbbssssssbbbbsss|bbbbbbbbbbbbbbbbbbbbbbbbbbbb',
  springs: 'jsssssssjjsssssssjjsssss|bbbbbbbbbbbbbbbbbbbbbbbb',
  lift: '.....bbbbbbbb|.....bbbbbbbb|j.sssbbbbbbbb|bbbbbbbbbbbbb',
  beat: 'ss.......ss.......ss|bbbbbbbbbbbbbbbbbbbb',
  finish: `${'f|'.repeat(9)}${'b'.repeat(24)}`,
};
