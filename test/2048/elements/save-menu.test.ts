import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { activate, deepAll, part } from '../../support/dom.js';
import { bytesOf } from '../../support/fixtures.js';
import { click, press } from '../../support/input.js';
import { listen, patch } from '../../support/mount.js';
import { openSaves, playMoves, saveAs } from '../../support/screens.js';

const listed = (game) => deepAll(game, '[part~=save-item] bdi').map((name) => name.textContent);

function watchDownloads() {
  const names = [];
  patch(HTMLAnchorElement.prototype, 'click', {
    value() {
      names.push(this.download);
    },
  });
  return names;
}

async function menuOf(attributes = '') {
  const game = await fixture(`<game-2048 ${attributes}></game-2048>`);
  playMoves(game, 10);
  await openSaves(game);
  return game;
}

describe('<save-menu>', () => {
  it('saves under a typed name, and loads that game in another widget', async () => {
    const game = await menuOf();
    const [saves, saved] = [listen(document, 'game-save'), game.state];
    await click(part(game, 'field'));
    await press(...'wander', 'ArrowLeft', 'Enter');
    expect(game.state).to.deep.equal(saved);
    expect(saves[0].detail).to.include({ game: '2048', name: 'wander' });
    expect(await bytesOf(saves[0].detail.blob)).to.deep.equal(await bytesOf(game.save()));

    const other = await menuOf('width="6"');
    expect(part(other, 'save-item').textContent).to.include(`4×4 · Score ${saved.score}`);
    expect(part(other, 'save-picture').children).to.have.length(16);
    await activate(other, 'load');
    expect(other.state).to.deep.include({ cells: saved.cells, status: 'playing' });
  });

  it('loads a game whose redo, like a move, is the next thing to undo', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 5);
    game.undo();
    await openSaves(game);
    await saveAs(game, 'Back one');
    playMoves(game, 6);
    await openSaves(game);
    await activate(game, 'load');
    expect([game.redo(), game.undo(), game.state.moves]).to.eql([true, true, 4]);
  });

  it('searches by name, ignoring case and accents', async () => {
    const game = await menuOf();
    for (const name of ['Café', 'Train']) await saveAs(game, name);
    await click(deepAll(game, '[type=search]')[0]);
    await press(...'cafe');
    expect(listed(game)).to.deep.equal(['Café']);
    await press('x');
    expect(part(game, 'save-menu').shadowRoot.textContent).to.include('No save has that name.');
  });

  it('deletes a save, which can be restored until the menu closes', async () => {
    const game = await menuOf();
    const reopen = async () => {
      await activate(game, 'back');
      await activate(game, 'continue');
      await openSaves(game);
      return listed(game);
    };
    await saveAs(game, 'keep');
    await activate(game, 'delete');
    await activate(game, 'delete');
    expect(await reopen()).to.deep.equal(['keep']);
    await activate(game, 'delete');
    expect(await reopen()).to.deep.equal([]);
  });

  const hostileNames = {
    '<img src=x onerror=alert(1)>': 'img-src-x-onerror-alert-1.2048',
    '../a:b': 'a-b.2048',
    '$& {name}': 'name.2048',
    NUL: 'NUL-game.2048',
    '...': 'game.2048',
    'ゲーム 1': 'ゲーム-1.2048',
  };
  for (const [name, fileName] of Object.entries(hostileNames)) {
    it(`shows ${name} as text and downloads it as ${fileName}`, async () => {
      const [game, downloads] = [await menuOf(), watchDownloads()];
      await saveAs(game, name);
      await activate(game, 'download');
      expect([listed(game), downloads]).to.deep.equal([[name], [fileName]]);
      expect(part(game, 'delete').getAttribute('aria-label')).to.equal(`Delete ${name}`);
      expect(deepAll(game, 'img')).to.have.length(0);
    });
  }

  it('downloads the game in its own layout or for the desktop game', async () => {
    const game = await menuOf();
    const [saves, downloads] = [listen(game, 'game-save'), watchDownloads()];
    for (const button of deepAll(game, '[part~=download]')) button.click();
    expect(saves.map(({ detail }) => detail.blob.size - game.save().size)).to.deep.equal([0, 4]);
    expect(downloads).to.have.length(2);
  });

  it('says that a save failed when storage is full, and offers the download', async () => {
    const [game, downloads] = [await menuOf(), watchDownloads()];
    const events = listen(game, 'game-error', 'game-save');
    patch(Storage.prototype, 'setItem', {
      value() {
        throw new DOMException('Full', 'QuotaExceededError');
      },
    });
    await saveAs(game, 'too much');
    expect(events.map(({ detail }) => detail.error?.code)).to.deep.equal(['storage-failed']);
    await activate(game, 'remedy');
    expect([listed(game), downloads]).to.deep.equal([[], ['too-much.2048']]);
  });

  it('keeps the saves of a storage-key apart, and offers only files with no-storage', async () => {
    await saveAs(await menuOf('storage-key="a"'), 'of a');
    await saveAs(await menuOf(), 'of the origin');
    fixtureCleanup();
    expect(listed(await menuOf('storage-key="a"'))).to.deep.equal(['of a']);
    expect(listed(await menuOf('storage-key="b"'))).to.deep.equal([]);
    expect(listed(await menuOf('id="other"'))).to.deep.equal(['of the origin']);
    const game = await menuOf('no-storage');
    expect([listed(game), part(game, 'save'), !!part(game, 'open')]).to.eql([[], undefined, true]);
  });
});
