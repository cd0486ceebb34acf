// The ids here were given by the first release's own code.
import { expect } from 'chai';
import { readLevelSet } from '../../../src/sokoban/level-set.js';
import { readLevels } from '../../../src/sokoban/read-levels.js';
import { PACKER } from '../../../src/sokoban/stored.js';
import { corridor, fixtureText } from '../support.js';

const [EASY, BOXLESS, DOORWAY] = ['#@$.#', '#@ #', '@ $.#'].map(corridor);
const open = (text) => readLevels({ text }, new AbortController().signal);
const formerOf = async (text) => (await open(text)).former;

describe('a collection that the first release read differently', () => {
  it('is none if only titles differ', async () => {
    expect(await formerOf(await fixtureText('habits/titles-below.xsb'))).to.equal(undefined);
  });

  it('finds its levels there, with or without their decoration', async () => {
    const files = [
      [await fixtureText('habits/ornaments.txt'), '1-nf47tb'],
      [await fixtureText('habits/empty-rows.sok'), '1-nf47tb'],
      ['<Level><L>##</L><L/><L>#####</L><L>#@$.#</L><L>#####</L></Level>', '1-pks0w8'],
    ];
    for (const [text, id] of files) expect(await formerOf(text)).to.eql({ id, indexes: [0] });
  });

  it('follows levels that came, went or are repeated', async () => {
    const text = [DOORWAY, BOXLESS, EASY, EASY].join('\n\n');
    expect(await formerOf(text)).to.eql({ id: '3-1xk8tdu', indexes: [-1, 1, 2] });
  });

  it('takes nothing from a level whose colours were others', async () => {
    const text = '*\n######\n#@$$.#\n#  . #\n######\nboxorder: 0 1\ngoalorder: 0 1\n';
    expect(await formerOf(text)).to.eql({ id: '1-9qlkpq', indexes: [-1] });
  });

  it('is still known as that after it was stored, as a file or as a page’s text', async () => {
    const text = await fixtureText('habits/ornaments.txt');
    for (const set of [await open(text), readLevelSet(text)]) {
      const entry = PACKER.pack(set);
      // The packer would otherwise answer with the set that it saw last.
      PACKER.pack(readLevelSet(EASY));
      const back = PACKER.unpack(entry);
      expect(back).not.to.equal(set);
      expect([back.id, back.former]).to.eql([set.id, { id: '1-nf47tb', indexes: [0] }]);
    }
  });

  it('opens whole from that release’s storage', () => {
    expect(readLevelSet(`\n\n${BOXLESS}\n\n${EASY}\n`, true).id).to.equal('2-bps9tt');
    expect(readLevelSet(`${EASY}\n\n`.repeat(50_001), true).levels).to.have.length(50_001);
  });
});

describe('a saved game in a file', () => {
  it('leaves the moves after its star for redo', async () => {
    const { saved } = await open(await fixtureText('habits/star-in-moves.sok'));
    expect(saved).to.eql([
      { index: 0, attempt: { log: 'l', future: 'L', helped: [] }, isWon: false },
    ]);
  });
});
