import { expect, fixture } from '@open-wc/testing';
import { mountRunner, ONE_SPIKE, useClock } from '../runner/support.js';
import { activate, openFromMenu, part } from '../support/dom.js';
import { dropFile } from '../support/input.js';
import { until } from '../support/mount.js';
import { changeDevice, choose, listed, noise, reload, rowsOf } from '../support/storage.js';

const KITS = {
  'game-sokoban': {
    levelOf: (number) => `9#|#7-#|#3-@$-.#|#7-#|#3-#3-#|${number}(#7-#|)9#`,
    win: ['right', 'right'],
    builtIn: 30,
    title: (text) => `Title: ${text}\n`,
  },
  'game-square': {
    levelOf: (number) => `.....\n.....\n..@F.\n.....\n${'.'.repeat(4 + number)}`,
    win: ['right'],
    builtIn: 14,
    title: (text) => `; ${text}\n`,
  },
};
const movesOf = ({ state }) => state.moves ?? state.turns;
function step(game, count = 1) {
  for (let done = 0; done < count; done++) {
    ['up', 'left', 'down', 'right'].some((direction) => game.move(direction));
  }
}

for (const [tag, { levelOf, win, builtIn, title }] of Object.entries(KITS)) {
  const visit = (attributes = '') => reload(`<${tag} ${attributes}></${tag}>`);
  const textOf = (count) => `${levelOf(count)}\n\n`.repeat(count);
  const fileOf = (count) => new File([textOf(count)], `Pack of ${count}.txt`);
  const pick = (game, number) =>
    choose(
      game,
      'levels',
      'level-button',
      ({ title }) => title.split(',')[0] === `Level ${number}`,
    );
  const where = (game) => [game.state.levelCount, game.level, movesOf(game)];

  describe(`the levels of <${tag}>`, () => {
    it('keep their moves and undo, through a reload and another collection', async () => {
      let game = await visit();
      await game.load(fileOf(3));
      step(game, 3);
      await pick(game, 2);
      step(game, 2);
      await pick(game, 1);
      expect(where(game)).to.deep.equal([3, 1, 3]);
      await game.load(fileOf(2));
      step(game);

      game = await visit();
      await game.load(fileOf(3));
      expect(where(game)).to.deep.equal([3, 1, 3]);
      await openFromMenu(game, 'levels');
      expect(rowsOf(game, 'under-way').map(({ ariaLabel }) => ariaLabel)).to.eql([
        'Level 2, under way',
      ]);
      part(game, 'under-way').click();
      expect([game.undo(), ...where(game)]).to.deep.equal([true, 3, 2, 1]);
    });

    it('keep their moves when the page changes the level', async () => {
      const game = await visit();
      step(game, 2);
      game.level = 2;
      step(game);
      game.level = 1;
      expect(where(game)).to.deep.equal([builtIn, 1, 2]);
    });

    it('reach the try before a restart by undo, after more moves and a reload', async () => {
      let game = await visit();
      await game.load(fileOf(1));
      step(game, 3);
      game.restart();
      step(game);
      game = await visit();
      expect([1, 2].map(() => (game.undo(), movesOf(game)))).to.deep.equal([0, 3]);
    });

    it('start again once won, with the win an undo away', async () => {
      const game = await visit();
      await game.load(fileOf(2));
      for (const direction of win) game.move(direction);
      await activate(game, 'next');
      game.level = 1;
      expect([game.state.status, game.undo(), game.state.status]).to.eql(['ready', true, 'won']);
    });

    it('list the collections opened before, which open at their last level', async () => {
      let game = await visit();
      step(game, 2);
      for (const count of [3, 2]) {
        dropFile(game, textOf(count));
        await until(() => game.state.levelCount === count);
        await pick(game, count);
        step(game, count);
      }
      game = await visit();
      const rows = await listed(game, 'collections', 'collection');
      expect(rows.slice(-2).map((row) => /^.*of \d/.exec(row)[0])).to.deep.equal([
        'dropped Level 2 of 2',
        'dropped Level 3 of 3',
      ]);
      await choose(game, 'collections', 'collection', 'of 3');
      expect(where(game)).to.deep.equal([3, 3, 3]);
      await choose(game, 'collections', 'built-in');
      expect(where(game)).to.deep.equal([builtIn, 1, 2]);
    });

    it('lead back to the page’s own, which take the place of the built-in ones', async () => {
      const game = await visit(`source="${textOf(2)}"`);
      dropFile(game, textOf(3));
      await until(() => game.state.levelCount === 3);
      expect(await listed(game, 'collections', 'collection')).to.have.length(2);
      await choose(game, 'collections', 'collection', 'of 2');
      expect(game.state.levelCount).to.equal(2);
    });

    it('stay apart in two widgets of one page', async () => {
      const games = [await visit(), await fixture(`<${tag}></${tag}>`)];
      for (const game of games) {
        await game.load(fileOf(2));
        step(game);
      }
      expect(games.map(movesOf)).to.deep.equal([1, 1]);
    });

    describe('that are too large to store', () => {
      const huge = `${title(noise(1_200_000, 1))}${levelOf(1)}`;

      it('say so, and have their moves when they are opened again', async () => {
        let game = await visit();
        dropFile(game, huge);
        await until(() => part(game, 'notice')?.textContent.includes('too large to keep'));
        step(game, 2);
        game = await visit();
        expect(where(game)).to.deep.equal([builtIn, 1, 0]);
        await game.load(new Blob([huge]));
        expect(where(game)).to.deep.equal([1, 1, 2]);
      });

      it('resume from src once it has arrived', async () => {
        const src = `src="${URL.createObjectURL(new Blob([huge]))}"`;
        for (const moves of [0, 2]) {
          const game = await visit(src);
          await until(() => game.state.levelCount === 1);
          expect(movesOf(game)).to.equal(moves);
          step(game, 2);
        }
      });
    });
  });
}

describe('the day’s board of Square', () => {
  it('is in the menu after a file, is the same as the page’s, and keeps its moves', async () => {
    const daily = await fixture('<game-square seed="daily" no-storage></game-square>');
    await until(() => daily.state.levelCount === 1);
    const expected = daily.state;
    const game = await reload('<game-square seed="another"></game-square>');
    await game.load(new Blob(['@F\n\n@F']));
    await openFromMenu(game, 'daily');
    await until(() => game.state.levelCount === 1);
    expect(game.state).to.deep.equal(expected);
    step(game);
    await choose(game, 'collections', 'built-in');
    await openFromMenu(game, 'daily');
    await until(() => game.state.levelCount === 1);
    expect(game.state.turns).to.equal(1);
  });
});

describe('the runner’s game', () => {
  async function set(game, label, value) {
    await openFromMenu(game, 'settings');
    const field = rowsOf(game, 'field').find((each) =>
      each.closest('label').textContent.includes(label),
    );
    field.value = [...field.options].find(({ text }) => text.includes(value)).value;
    field.dispatchEvent(new Event('change'));
    await activate(game, 'back');
  }

  async function run(game, steps) {
    const clock = useClock();
    game.start();
    await game.updateComplete;
    clock.steps(steps);
  }

  const again = (attributes = '') => reload(`<game-runner ${attributes}></game-runner>`);

  it('has the same mode, speed and checkpoint after a reload', async () => {
    const game = await mountRunner();
    await set(game, 'Practice speed', '50');
    await run(game, 2000);
    expect(game.state.status).to.equal('over');
    const resumed = await again();
    expect(resumed).to.include({ practice: true, speed: 0.5 });
    for (const each of [game, resumed]) each.start();
    expect(resumed.state.steps).to.equal(game.state.steps).and.be.above(0);
  });

  it('keeps a mode that was only chosen, until the page gives another', async () => {
    await set(await mountRunner(), 'Practice speed', '75');
    expect(await again()).to.include({ practice: true, speed: 0.75 });
    expect(await again('practice speed="0.6"')).to.include({ practice: true, speed: 0.6 });
  });

  it('keeps a mode that the page’s own controls set during play', async () => {
    const game = await mountRunner('practice');
    await run(game, 20);
    game.pause();
    await Object.assign(game, { practice: false }).updateComplete;
    expect((await again('practice')).practice).to.equal(false);
    changeDevice();
    expect((await again('practice')).practice).to.equal(true);
  });

  it('waits on its map, built in or opened, while another is played', async () => {
    let game = await mountRunner();
    await run(game, 40);
    dropFile(game, ONE_SPIKE);
    await until(() => !game.map);
    await run(game, 20);
    await set(game, 'Map', 'Thicket');
    game = await again();
    const found = [];
    for (const map of ['First Steps', 'dropped']) {
      await set(game, 'Map', map);
      found.push([game.map, game.state.status, game.state.steps]);
      await activate(game, 'continue');
      game.pause();
    }
    expect(found).to.deep.equal([
      ['first-steps', 'paused', 40],
      [null, 'paused', 20],
    ]);
  });
});
