import { expect } from 'chai';
import { parseLevels, play } from '../../../src/sokoban/engine/index.js';
import { codeOf, corridor, fixtureText, levelOf } from '../support.js';

const [SOK, SLC] = await Promise.all(['sample.sok', 'sample.slc'].map(fixtureText));
const EASY = corridor('#@$.#');
const utf16 = (text, high) =>
  Uint8Array.from(
    [...text].flatMap((char) => [0, 8].map((by) => char.charCodeAt(0) >> (high ? 8 - by : by))),
  );

describe('the level reader', () => {
  it('reads titles, authors, colours and solutions, and skips comments', () => {
    const { title, levels, problems } = parseLevels(SOK);
    expect([title, problems]).to.deep.equal(['Café stores', []]);
    expect(levels.map((level) => [level.title, level.author, level.width, level.height])).to.eql([
      ['Pantry', 'Ana', 6, 4],
      ['Cellar', 'Bo', 6, 5],
    ]);
    expect(levels[0].boxes.map(({ color }) => color)).to.deep.equal([1, 2]);
    expect(play(levels[0], levels[0].moveLists[0].lurd).solved).to.equal(true);
  });

  it('reads the same boards from SLC, and expands no declared entity', () => {
    const boards = (text) =>
      parseLevels(text).levels.map(({ title, author, terrain, player }) => [
        title,
        author,
        terrain,
        player,
      ]);
    expect(boards(SLC)).to.deep.equal(boards(SOK));
    expect(parseLevels(SLC).title).to.equal('Café & stores');
    const declared = SLC.replace('SYSTEM "SokobanLev.dtd"', '[<!ENTITY a "b">]').replace(
      '&amp;',
      '&a;',
    );
    expect(parseLevels(declared).title).to.equal('Café &a; stores');
  });

  const forms = {
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'a byte-order mark': (text) => new TextEncoder().encode(`\ufeff${text}`),
    'UTF-16': (text) => utf16(`\ufeff${text}`),
    'big-endian UTF-16 with no mark': (text) => utf16(text, true),
    'Windows-1252': (text) => Uint8Array.from(text, (char) => char.charCodeAt(0)).buffer,
    'doubled carriage returns': (text) => text.replaceAll('\n', '\r\r\n'),
    indentation: (text) => text.replace(/^/gm, '\t  '),
    'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  };
  for (const [name, change] of Object.entries(forms)) {
    it(`gives the same levels with ${name}`, () => {
      for (const text of [SOK, SLC]) expect(parseLevels(change(text))).to.eql(parseLevels(text));
    });
  }

  it('reads run lengths and the other symbols', () => {
    const plain = levelOf('########\n#@$. * #\n# # #  #\n########');
    expect(levelOf('2(2(2#))|#pb._B-#|2(#-)#2-#|8#|')).to.deep.equal(plain);
    expect(parseLevels('5#|#@$.#|5#\n5#|#.$@#|5#').levels).to.have.length(2);
  });

  it('reports each bad level with its line, and keeps the rest', () => {
    const rows = ['#@$$.#', '#$. #', '#@@$.#', '#@$. ', '#@$.#'];
    const text = `${rows.map(corridor).join('\n\n')}\n\n${EASY}\nboxorder: 1\ngoalorder: 2`;
    const { levels, problems } = parseLevels(text);
    expect(levels).to.have.length(1);
    expect(problems.map(({ line }) => line)).to.deep.equal([1, 5, 9, 13, 21]);
    ['2 boxes and 1 goal', 'no player', '2 players', 'open', 'colour 1'].forEach((reason, at) => {
      expect(problems[at].message).to.contain(reason);
    });
  });

  it('refuses no level, and anything past the limits', () => {
    const large = [
      new Uint8Array(2 ** 23 + 1),
      '257#',
      '257(#|)',
      '999(999(999#))',
      '255(255#|)\n\n'.repeat(400),
      '256#|#@$.251*#|253(#254*#|)256#\n'.repeat(255),
      `${EASY}\n\n`.repeat(50_001),
      '#@#\n\n'.repeat(10_001),
      EASY + '\n'.repeat(400_000),
      '5#|#@$.#|253(#|)5#\n'.repeat(4000),
      EASY + '\n\nr'.repeat(50_001),
      EASY + '\nnote'.repeat(200_001),
      `${'\t'.repeat(256)}#@$.#`,
      `${'('.repeat(101)}#${')'.repeat(101)}`,
      `<L>${'<a>'.repeat(750_000)}`,
    ];
    for (const source of large) expect(codeOf(() => parseLevels(source))).to.equal('too-large');
    for (const source of ['', 'Hello', '<html></html>'])
      expect(codeOf(() => parseLevels(source))).to.equal('bad-level');
  });
});
