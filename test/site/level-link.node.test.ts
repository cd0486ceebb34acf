import { expect } from 'chai';
import fc from 'fast-check';
import { linkedLevel, TOO_LARGE, withLevel } from '../../demo/level-link.js';

const PAGE = 'https://games.example/play/square.html';
const roundTrip = (text) => linkedLevel(withLevel(`${PAGE}#other=1`, text).href);

/** The bytes that `action` hands to any stream. */
async function bytesWrittenBy(action) {
  const { prototype } = WritableStreamDefaultWriter;
  const { write } = prototype;
  let count = 0;
  prototype.write = function (chunk) {
    count += chunk.length;
    return write.call(this, chunk);
  };
  await action().finally(() => (prototype.write = write));
  return count;
}

describe('a level link', () => {
  it('opens as the last release wrote it', async () => {
    expect(await linkedLevel(`${PAGE}#level=eNqzVnBOTDu8kktBwUHPDQAcQgPQ.1`)).to.eql({
      text: '; Café\n  @.F',
    });
  });

  it('gives back any text', async () => {
    const texts = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 3000, size: 'max' });
    const readsBack = async (text) => void expect(await roundTrip(text)).to.eql({ text });
    await fc.assert(fc.asyncProperty(texts, readsBack), { seed: 1, numRuns: 40 });
  });

  it('holds 1 MB and no more', async () => {
    expect((await roundTrip('.'.repeat(1_000_000))).text).to.have.length(1_000_000);
    expect(await roundTrip('.'.repeat(1_000_001))).to.eql({ problem: TOO_LARGE });
  });

  it('is refused as too large before most of it is unpacked', async () => {
    const link = withLevel(PAGE, '.'.repeat(50_000_000));
    const written = await bytesWrittenBy(async () => {
      expect(await linkedLevel(link)).to.eql({ problem: TOO_LARGE });
    });
    // It has about 49,000 bytes, and Node's stream buffers 16,384 of its own.
    expect(written).to.be.within(1, 24_000);
  });

  it('is refused when it is cut anywhere', async () => {
    const { href } = withLevel(PAGE, '@....F');
    for (let end = href.indexOf('=') + 1; end < href.length - 2; end++)
      expect((await linkedLevel(`${href.slice(0, end)}.1`)).problem).to.contain('damaged');
  });
});
