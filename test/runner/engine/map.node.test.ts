import { expect } from 'chai';
import { parseMap } from '../../../src/runner/engine/index.js';

const TEXT = '\n  j\n s  é  F\nbBbbb';
const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer);
const swapped = (bytes) => bytes.map((_, index) => bytes[index ^ 1]);

function codeOf(source) {
  try {
    parseMap(source);
  } catch (error) {
    return error.code;
  }
}

describe('parseMap', () => {
  const forms = {
    'a final line end': `${TEXT}\n`,
    'empty lines under it': TEXT + '\n'.repeat(70),
    'lines of white space under it': `${TEXT}\r\n${' '.repeat(20)}\r\n\t\u00a0\r\n`,
    CRLF: `${TEXT}\n`.replaceAll('\n', '\r\n'),
    CR: TEXT.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${TEXT}`,
    'no-break spaces': TEXT.replaceAll(' ', '\u00a0'),
    'an emoji for a space': TEXT.replace('é', '🌵'),
    'upper case': TEXT.toUpperCase(),
    'UTF-8': utf8(`\ufeff${TEXT}`),
    'an ArrayBuffer': utf8(TEXT).buffer,
    'UTF-16 LE': utf16(`\ufeff${TEXT}`),
    'UTF-16 BE': swapped(utf16(`\ufeff${TEXT}`)),
    'UTF-16 with no mark': utf16(TEXT),
    'Windows-1252': Uint8Array.from(TEXT, (c) => c.charCodeAt(0)),
  };
  for (const [name, source] of Object.entries(forms)) {
    it(`reads the same map with ${name}`, () => {
      expect(parseMap(source)).to.deep.equal(parseMap(TEXT));
    });
  }

  it('pads a short map on top, and keeps the empty rows of a tall one', () => {
    expect(parseMap(TEXT)).to.include({ rows: 10, columns: 8 });
    expect(parseMap('f')).to.deep.equal(parseMap(`${'\n'.repeat(9)}f`));
    expect(parseMap(`${'\n'.repeat(11)}f\n\n`).rows).to.equal(12);
  });

  it('refuses a map with no finish', () => {
    expect(['', '\n', 'bbb', new Uint8Array()].map(codeOf)).to.eql(Array(4).fill('bad-level'));
  });

  it('keeps the spaces that end its last row, and a last row of dots', () => {
    expect(parseMap('f  \n\n').columns).to.equal(3);
    expect(parseMap(`${'f\n'.repeat(10)}.`).rows).to.equal(11);
  });

  it('takes brackets as decoration', () => {
    for (const sky of ['<o>', '<bbb>', '[  ]', '{ }', '<!>'])
      expect(codeOf(`${sky}\nf`)).to.equal(undefined);
  });

  it('takes a map at each limit, and refuses one past it', () => {
    expect(parseMap('f\n'.repeat(64)).rows).to.equal(64);
    expect(parseMap('f'.repeat(100_000)).columns).to.equal(100_000);
    const past = [
      'f\n'.repeat(65),
      `${'f\n'.repeat(64)}\nf`,
      'f'.repeat(100_001),
      new Uint8Array(8 * 2 ** 20 + 1),
    ];
    expect(past.map(codeOf)).to.eql(Array(4).fill('too-large'));
  });
});
