import { expect, fixture, fixtureSync } from '@open-wc/testing';
import { translations } from '../../../src/2048/text/index.js';
import { deepAll, part } from '../../support/dom.js';
import { patch, until } from '../../support/mount.js';
import { boardFile } from '../../support/screens.js';

const labelOf = (game) => part(game, 'stat-label').textContent;

describe('the languages of <game-2048>', () => {
  it('follows the nearest lang above, through shadow roots, as it changes', async () => {
    const box = fixtureSync('<div lang="pt_BR"><p></p></div>');
    box.firstChild.attachShadow({ mode: 'open' }).innerHTML = '<game-2048></game-2048>';
    const [game] = deepAll(box, 'game-2048');
    await game.updateComplete;
    await until(() => labelOf(game) === 'Pontos');
    box.lang = 'DE-at';
    await until(() => labelOf(game) === 'Punkte');
    game.lang = 'ja';
    await until(() => labelOf(game) === 'スコア');
    game.removeAttribute('lang');
    fixtureSync('<div></div>').append(game);
    await until(() => labelOf(game) === 'Score');
    expect(part(game, 'frame').lang).to.equal('en');
  });

  it('marks English as English where it stands in for another language', async () => {
    for (const lang of ['he', 'not a tag', 'constructor', 'valueOf']) {
      const game = await fixture(`<game-2048 lang="${lang}"></game-2048>`);
      expect(part(game, 'frame')).to.include({ lang: 'en', dir: 'ltr' });
    }
  });

  it('formats numbers and plurals, and mirrors Arabic text but not the board', async () => {
    const game = await fixture('<game-2048 lang="de"></game-2048>');
    await game.load(boardFile(2, 2, [2, 4, 4, 2], { moves: 1, score: 12345 }));
    await until(() => part(game, 'card-text').textContent === '12.345 Punkte in 1 Zug');
    await game.load(boardFile(2, 2, [2, 4, 4, 2], { moves: 2, score: 8 }));
    game.lang = 'ar-EG';
    await until(() => part(game, 'card-text').textContent === 'النتيجة ٨ في حركتين');
    const directions = ['frame', 'board'].map(
      (name) => getComputedStyle(part(game, name)).direction,
    );
    expect(directions).to.deep.equal(['rtl', 'ltr']);
  });

  it('lets `strings` replace any text, errors included, and keeps it as text', async () => {
    const game = await fixture('<game-2048 lang="it"></game-2048>');
    game.strings = { score: '<i>Punti</i>', truncated: 'File incompleto.', best: undefined };
    await game.load(new Blob([])).catch(() => {});
    await game.updateComplete;
    expect(labelOf(game)).to.equal('<i>Punti</i>');
    expect(part(game, 'best').textContent).to.include('Best');
    expect(deepAll(game, '[role=alert]')[0].textContent).to.equal('File incompleto.');
    expect([part(game, 'stat-label').lang, part(game, 'frame').lang]).to.eql(['it', 'en']);
  });

  it('stays in English and says so when a language cannot load', async () => {
    patch(translations, 'fr', { value: () => Promise.reject(new TypeError('Offline')) });
    const game = await fixture('<game-2048 lang="fr"></game-2048>');
    await until(() => part(game, 'notice'));
    expect([part(game, 'frame').lang, part(game, 'best').textContent.includes('Best')]).to.eql([
      'en',
      true,
    ]);
  });
});
