import { expect, fixture, oneEvent } from '@open-wc/testing';
import { encodeReplay, move, newGame } from '../../../src/2048/engine/index.js';
import { activate, deepAll, part } from '../../support/dom.js';
import { listen, patch, until } from '../../support/mount.js';
import { playMoves } from '../../support/screens.js';
import { reload } from '../../support/storage.js';

const SHARING = '<game-2048 share="replay"></game-2048>';
const REPLAY = encodeReplay(move(move(newGame({ seed: 'a friend' }), 'left'), 'down'));

describe('share', () => {
  const address = location.href;
  const arriveAt = (fragment) => history.replaceState({ router: 1 }, '', address + fragment);
  afterEach(() => history.replaceState(null, '', address));

  /** Presses Share on an ended game. `sheet` and `clipboard` answer, or are absent. */
  async function shareWith({ sheet, clipboard }) {
    const [shared, copied] = [[], []];
    const share = sheet && ((data) => (shared.push(data), sheet()));
    const writeText = async (text) => void copied.push(text);
    patch(navigator, 'share', { value: share });
    patch(navigator, 'clipboard', { value: clipboard && { writeText } });
    const game = await fixture(SHARING);
    playMoves(game, 5);
    game.end();
    await activate(game, 'share');
    return { game, shared, copied };
  }
  const refusal = (name) => () => Promise.reject(new DOMException('No', name));

  it('gives the share sheet a link to this page, with no other key and value of its fragment', async () => {
    arriveAt('#tab=a%20b&replays');
    const { game, shared, copied } = await shareWith({ sheet: async () => {}, clipboard: true });
    expect(shared[0].url).to.equal(`${address}#replays&replay=${game.replay()}`);
    expect(shared[0].text).to.contain('in 5 moves');
    expect([copied, location.hash]).to.deep.equal([[], '#tab=a%20b&replays']);
  });

  it('copies nothing when the player closes the sheet', async () => {
    const { game, copied } = await shareWith({ sheet: refusal('AbortError'), clipboard: true });
    await game.load(game.save());
    expect(copied).to.deep.equal([]);
  });

  for (const [name, sheet] of [['none'], ['a refused one', refusal('NotAllowedError')]]) {
    it(`copies the link where there is ${name}`, async () => {
      const { game, copied } = await shareWith({ sheet, clipboard: true });
      await until(() => part(game, 'share').textContent.includes('Link copied'));
      expect(copied[0].split('\n').at(-1)).to.equal(`${address}#replay=${game.replay()}`);
    });
  }

  it('shows the link where there is no clipboard either', async () => {
    const { game } = await shareWith({});
    await until(() => part(game, 'notice'));
    expect(part(game, 'notice').textContent).to.contain(`${address}#replay=${game.replay()}`);
  });

  it('is on the win card too', async () => {
    const game = await fixture('<game-2048 share="r" source="8 8 / . ."></game-2048>');
    game.move('left');
    await game.updateComplete;
    expect(part(game, 'won').contains(part(game, 'share'))).to.equal(true);
  });

  it('plays a link over the visitor’s own game, labelled, and cleans the address on closing', async () => {
    const first = await fixture(SHARING);
    playMoves(first, 7);
    const [{ state }, entries] = [first, history.length];
    arriveAt(`#tab=a%20b&replay=${REPLAY}.`);
    const game = await reload(SHARING);
    const events = listen(game, 'game-move', 'game-over', 'game-load');
    await until(() => part(game, 'replay'));
    expect(deepAll(part(game, 'replay'), 'h2')[0].textContent).to.equal('Replay');
    expect(part(game, 'scrubber').max).to.equal('2');
    await activate(game, 'close');
    expect([game.state, events]).to.deep.equal([state, []]);
    expect([location.href, history.state, history.length]).to.deep.equal([
      `${address}#tab=a%20b`,
      { router: 1 },
      entries,
    ]);
  });

  it('follows a link within the page, again after closing, and closes when it goes', async () => {
    const game = await fixture(SHARING);
    location.replace(`${address}#replay=${REPLAY}`);
    await activate(game, 'close');
    expect(location.href).to.equal(address);
    location.replace(`${address}#replay=${REPLAY}`);
    await until(() => part(game, 'replay'));
    location.replace(`${address}#other`);
    await until(() => !part(game, 'replay'));
    expect(location.hash).to.equal('#other');
  });

  it('says that a link is cut, once, and keeps the game', async () => {
    arriveAt(`#replay=${REPLAY.slice(0, -1)}`);
    const errors = listen(document, 'game-error');
    const game = await fixture(SHARING);
    await until(() => location.href === address);
    expect(errors.map(({ detail }) => detail.error.code)).to.deep.equal(['bad-replay']);
    expect([!!part(game, 'replay'), game.state.status]).to.deep.equal([false, 'ready']);
  });

  for (const attribute of ['', 'share=""', 'share="other"']) {
    it(`neither reads nor changes the address with [${attribute}]`, async () => {
      const game = await fixture(`<game-2048 ${attribute}></game-2048>`);
      location.replace(`${address}#replay=${REPLAY}`);
      await oneEvent(window, 'hashchange');
      await game.load(game.save());
      expect(!!part(game, 'replay')).to.equal(false);
      await game.watch(REPLAY);
      await activate(game, 'close');
      expect(location.hash).to.equal(`#replay=${REPLAY}`);
    });
  }
});
