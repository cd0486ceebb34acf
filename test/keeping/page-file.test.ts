import { expect, fixture } from '@open-wc/testing';
import { activate, deepAll, openFromMenu } from '../support/dom.js';
import { fetchFixture } from '../support/fetch-fixture.js';
import { roomOf } from '../support/games/sokoban.js';
import { listen, patch, until } from '../support/mount.js';
import { boardFile, playMoves } from '../support/screens.js';
import { changeDevice, keysOf, listed, reload } from '../support/storage.js';
import { KITS } from '../support/story.js';

/** A server with one file, which the test may change. `visit` waits until the game has had its answer. */
function useServer(tag) {
  const server = {
    async visit(file) {
      let respond;
      patch(window, 'fetch', { value: () => new Promise((resolve) => (respond = resolve)) });
      const game = await reload(`<${tag} src="/levels"></${tag}>`);
      server.atOnce = game.state;
      server.events = listen(game, 'game-load', 'game-error');
      const response = new Response(await new Blob([file || 'Busy']).arrayBuffer(), {
        status: file ? 200 : 503,
      });
      respond(response);
      await until(() => response.body.locked);
      // A load that begins later also ends later.
      for (let round = 0; round < 3; round++)
        await document.createElement(tag).load(new Blob([KITS[tag.slice(5)].content(1)]));
      await game.updateComplete;
      return game;
    },
  };
  return server;
}

for (const [name, kit] of Object.entries(KITS)) {
  describe(`the src of <game-${name}>, for a player who comes back`, () => {
    async function comeBackTo(file) {
      const server = useServer(`game-${name}`);
      kit.play(await server.visit(kit.content(1)));
      const game = await server.visit(file);
      const events = server.events.map(({ type }) => type);
      return { server, game, seen: [kit.moves(server.atOnce), kit.moves(game.state), events] };
    }

    it('changes nothing while it is the same', async () => {
      expect((await comeBackTo(kit.content(1))).seen).to.eql([1, 1, []]);
    });

    for (const [fault, file] of [
      ['fails', ''],
      ['is an HTML page', '<!doctype html><a href="/">Home</a>'],
    ]) {
      it(`changes nothing, and is no error, if it ${fault}`, async () => {
        expect((await comeBackTo(file)).seen).to.eql([1, 1, []]);
      });
    }

    it('opens once it has changed, and only once', async () => {
      const { server, game, seen } = await comeBackTo(kit.content(2));
      expect(seen).to.eql([1, 0, ['game-load']]);
      kit.play(game);
      const again = await server.visit(kit.content(2));
      expect([kit.moves(again.state), server.events, await kit.numberOf(again)]).to.eql([1, [], 2]);
    });

    if (name === 'runner') return;
    it('leaves the game that it replaced an undo away, for good', async () => {
      const { server, game } = await comeBackTo(kit.content(2));
      game.undo();
      const again = await server.visit(kit.content(2));
      expect([kit.moves(again.state), kit.numberOf(again), server.events]).to.eql([1, 1, []]);
    });
  });
}

describe('2048’s changed src', () => {
  it('lists the replaced game after more moves', async () => {
    const server = useServer('game-2048');
    playMoves(await server.visit(boardFile(3, 3, [2, 0, 0, 0, 0, 0, 0, 0, 4])), 2);
    const game = await server.visit(boardFile(4, 3, [8, ...Array(11).fill(0)]));
    playMoves(game, 2);
    expect((await listed(game, 'recent', 'recent-item')).join()).to.match(/^3×3/);
  });
});

const LEVELS = {
  'game-sokoban': { levelOf: (number) => roomOf(6 + number, 6), win: 'right', step: 'down' },
  'game-square': {
    levelOf: (number) => `@F...\n.....\n.....\n${'.'.repeat(5 + number)}`,
    win: 'right',
    step: 'down',
  },
};

for (const [tag, { levelOf, win, step }] of Object.entries(LEVELS)) {
  const textOf = (...numbers) => numbers.map(levelOf).join('\n\n');
  const ways = {
    src: () => useServer(tag).visit,
    source: () => (text) => reload(`<${tag} source="${text}"></${tag}>`),
  };
  const movesOf = ({ state }) => state.moves ?? state.turns;
  async function marksOf(game) {
    await openFromMenu(game, 'levels');
    const markOf = ({ part }) => ['solved', 'under-way'].find((each) => part.contains(each)) ?? '-';
    return deepAll(game, '[part~=level-button]').map(markOf).join(' ');
  }

  for (const [way, useVisit] of Object.entries(ways)) {
    describe(`progress in <${tag}>, when the page changes its ${way}`, () => {
      /** Solves levels 1 and 2, and leaves 3 and 4 half played. */
      async function playFour() {
        const visit = useVisit();
        const game = await visit(textOf(1, 2, 3, 4));
        for (let level = 1; level <= 2; level++) {
          game.move(win);
          await game.updateComplete;
          await activate(game, 'next');
        }
        game.move(step);
        await openFromMenu(game, 'levels');
        const fourth = deepAll(game, '[part~=level-button]')[3];
        fourth.disabled = false;
        fourth.click();
        game.move(step);
        return visit;
      }

      it('stays when a level is added', async () => {
        const game = await (await playFour())(textOf(1, 2, 3, 4, 5));
        expect([game.state.levelCount, game.level, movesOf(game)]).to.eql([5, 4, 1]);
        expect(await marksOf(game)).to.equal('solved solved under-way - -');
      });

      it('follows the boards into another order', async () => {
        const game = await (await playFour())(textOf(4, 5, 3, 1));
        expect([game.level, movesOf(game)]).to.eql([1, 1]);
        expect(await marksOf(game)).to.equal('- - under-way solved');
      });

      it('goes on with another level once the one in play has gone', async () => {
        const game = await (await playFour())(textOf(3, 2));
        expect([game.level, movesOf(game)]).to.eql([1, 1]);
        expect(await marksOf(game)).to.equal('- solved');
      });
    });
  }

  describe(`a level of <${tag}> that two pages have`, () => {
    it('leaves each page its own collection', async () => {
      const visit = (id, text) => reload(`<${tag} id="${id}" source="${text}"></${tag}>`);
      (await visit('a', textOf(1, 2))).move(step);
      const other = await visit('b', textOf(3, 1, 4));
      other.level = 2;
      other.move(step);
      const game = await visit('a', textOf(1, 2));
      expect([game.state.levelCount, game.level, movesOf(game)]).to.eql([2, 1, 2]);
    });
  });

  describe(`what <${tag}> stored in version 2`, () => {
    it('follows its boards into a changed collection', async () => {
      const { storage, text } = await (await fetchFixture(`${tag.slice(5)}/levels-v2.json`)).json();
      expect(text).to.equal(textOf(1, 2, 3, 4));
      changeDevice();
      Object.assign(localStorage, storage);
      const markup = `<${tag} storage-key="fixture" source="${textOf(5, 4, 3, 2, 1)}"></${tag}>`;
      const game = await fixture(markup);
      expect([game.level, movesOf(game)]).to.eql([2, 1]);
      game.move(step);
      expect(await marksOf(await reload(markup))).to.equal('- - under-way solved solved');
      expect(keysOf('finishes')).to.eql([]);
    });
  });
}
