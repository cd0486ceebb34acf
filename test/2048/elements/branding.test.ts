import { expect } from '@open-wc/testing';
import { announcement } from '../../support/accessibility.js';
import { deepAll, part, until } from '../../support/dom.js';
import { mount, mountAll, unmountAll } from '../../support/mount.js';
import { boardFile, SCREENS } from '../../support/screens.js';

const manifest = await (await fetch('/custom-elements.json')).json();
const { cssParts, cssProperties } = manifest.modules[0].declarations[0];
const PICTURE = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

async function onEveryScreen(style, inspect) {
  for (const show of Object.values(SCREENS)) {
    const box = await mountAll(`<game-2048 seed="look"></game-2048><style>${style}</style>`);
    await show(box.firstChild);
    await box.firstChild.updateComplete;
    inspect(box.firstChild);
    unmountAll();
    localStorage.clear();
  }
}

describe('branding <game-2048>', () => {
  it('lets the page style every part, and documents exactly those that exist', async () => {
    const documented = cssParts.flatMap(({ name, description }) => [
      name,
      ...[...description.matchAll(/`([a-z-]+)`/g)].map((match) => match[1]),
    ]);
    const names = [...new Set([...documented, 'tile-2', 'tile-2147483648'])];
    const style = names.map((name) => `game-2048::part(${name}) { --reached-${name}: 1 }`);
    const seen = new Set();
    await onEveryScreen(style.join(''), (game) => {
      for (const element of deepAll(game, '[part]')) {
        for (const name of [...element.part].filter(
          (each) => !/^tile-\d/.test(each) || names.includes(each),
        )) {
          seen.add(name);
          expect(getComputedStyle(element).getPropertyValue(`--reached-${name}`), name).to.equal(
            '1',
          );
        }
      }
    });
    expect(names.filter((name) => !seen.has(name))).to.deep.equal([]);
  });

  for (const { name } of cssProperties) {
    it(`follows ${name}, set on an ancestor`, async () => {
      const box = await mountAll('<game-2048 seed="look"></game-2048>');
      await SCREENS.home(box.firstChild);
      const looks = () =>
        deepAll(box, '[part]').flatMap((element) =>
          [null, '::before'].map((pseudo) => {
            const { color, background, borderRadius, fontFamily, height } = getComputedStyle(
              element,
              pseudo,
            );
            return [color, background, borderRadius, fontFamily, height].join();
          }),
        );
      const before = looks();
      box.style.setProperty(name, /radius|height/.test(name) ? '3px' : 'hotpink');
      expect(looks()).not.to.deep.equal(before);
    });
  }

  it('gives tiles labels, pictures and colours, and keeps labels as text', async () => {
    const game = await mount('<game-2048></game-2048>');
    await game.load(boardFile(3, 2, [2, 2, 8, 16, 32, 0]));
    game.tiles = {
      2: '<b>Seed</b>',
      4: 'Sprout',
      8: { label: 'Tree', image: PICTURE, background: 'rgb(1, 2, 3)', color: 'rgb(4, 5, 6)' },
      16: { label: 'Lost', image: 'data:,broken' },
    };
    await game.updateComplete;
    const tree = part(game, 'tile-8');
    expect([part(game, 'tile-2').textContent, deepAll(game, 'b')]).to.eql(['<b>Seed</b>', []]);
    expect(tree.querySelector('img').getAttribute('src')).to.equal(PICTURE);
    expect(deepAll(game, '[role=gridcell]')[2].getAttribute('aria-label')).to.equal('Tree');
    expect(getComputedStyle(tree)).to.include({
      backgroundColor: 'rgb(1, 2, 3)',
      color: 'rgb(4, 5, 6)',
    });
    expect(part(game, 'tile-32').textContent).to.equal('32');
    await until(() => part(game, 'tile-16').textContent === 'Lost');
    game.move('left');
    await game.updateComplete;
    expect(announcement(game)).to.include('Made Sprout');
  });

  for (const name of ['won', 'over']) {
    it(`shows the page’s content in the ${name} card, above its buttons`, async () => {
      const game = await mount(`<game-2048><p slot="${name}">Ours</p></game-2048>`);
      expect(game.firstChild.checkVisibility()).to.equal(false);
      await SCREENS[name](game);
      const shown = [game.firstChild, part(game, 'card-title'), part(game, 'primary')];
      expect(shown.map((element) => element.checkVisibility())).to.deep.equal([true, false, true]);
    });
  }
});
