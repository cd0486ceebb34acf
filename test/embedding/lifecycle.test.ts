import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { deepAll } from '../support/dom.js';
import { freshPage } from '../support/fresh-page.js';
import { GAMES } from '../support/games.js';
import { press } from '../support/input.js';
import { frames, listen, mountAll, until } from '../support/mount.js';

for (const adapter of GAMES) {
  const { tag, markup, children, keys, play, progress, screens, useEverything } = adapter;

  describe(`<${tag}> in a page’s life`, () => {
    it('survives its script loading three times, in both forms', async () => {
      const { game, addScript, errors } = await freshPage(markup());
      await addScript(`${tag}.js?v=1`, 'module');
      await addScript(`${tag}.js?v=2`, 'module');
      await addScript();
      play(game, 2);
      await useEverything(game);
      expect([progress(game), errors]).to.deep.equal([2, []]);
    });

    it('applies properties that were set before the tag was defined', async () => {
      const { game, addScript } = await freshPage(markup());
      const preset = adapter.preset();
      Object.assign(game, { noStorage: true, theme: 'dark', ...preset.properties });
      await addScript();
      await until(() => progress(game) === preset.progress);
      play(game, 1);
      expect(getComputedStyle(game.shadowRoot.querySelector('[part=frame]')).colorScheme).to.match(
        /^(only dark|dark only)$/,
      );
      expect(localStorage).to.have.length(0);
    });

    it('works beside a page that owns its children’s names', async () => {
      const theirs = children.map((name) => `<${name}></${name}>`).join('');
      const { page, game, addScript, errors } = await freshPage(markup() + theirs);
      for (const name of children) {
        page.customElements.define(
          name,
          class extends page.HTMLElement {
            connectedCallback() {
              this.textContent = 'theirs';
            }
          },
        );
      }
      await addScript();
      play(game, 2);
      await useEverything(game);
      expect(page.document.body.textContent).to.equal('theirs'.repeat(children.length));
      expect(deepAll(game, '[part~=board]')[0].checkVisibility()).to.equal(true);
      expect(errors).to.deep.equal([]);
    });

    it('leaves those names free for later', async function () {
      // Without scoped registries a name can only be registered for the whole page.
      try {
        new CustomElementRegistry();
      } catch {
        this.skip();
      }
      const { page, game, addScript } = await freshPage(markup());
      await addScript();
      await useEverything(game);
      expect(children.filter((name) => page.customElements.get(name))).to.deep.equal([]);
      expect(deepAll(game, children.join())).to.have.length(children.length);
    });

    it('keeps its game, its history and one set of listeners when moved', async () => {
      const box = await mountAll(`${markup('keyboard="page"')}<p></p><p></p>`);
      const [game, ...parents] = box.children;
      play(game, keys.length);
      const [before, events] = [game.state, listen(document, 'game-change')];
      for (const parent of [...parents, ...parents]) parent.append(game);
      await frames(3);
      expect([game.state, events.length]).to.deep.equal([before, 0]);
      await press(keys[0]);
      game.focus();
      await press(keys[1]);
      expect(events.length).to.equal(2);
      if (!adapter.noUndo)
        expect([game.undo(), game.undo(), game.undo()]).to.eql([true, true, true]);
    });

    it('keeps the games of several widgets apart, wherever they are', async () => {
      const build = async () => {
        const box = await mountAll(`${markup().repeat(2)}${markup('id="own"')}<p></p><p></p>`);
        for (const host of box.querySelectorAll('p')) {
          host.attachShadow({ mode: 'open' }).innerHTML = markup();
        }
        box.insertAdjacentHTML('afterbegin', markup());
        return deepAll(box, tag);
      };
      (await build()).forEach((game, index) => play(game, index + 1));
      fixtureCleanup();
      expect((await build()).map(progress)).to.deep.equal([1, 2, 3, 4, 5, 6]);
    });

    it('takes the focus at once, though its first update ran outside the page', async () => {
      const box = await mountAll('');
      box.innerHTML = markup();
      const game = box.removeChild(box.firstChild);
      await game.updateComplete;
      box.append(game);
      game.focus();
      expect(game.shadowRoot.activeElement.closest('[part=board]')).not.to.equal(null);
      // A walk up the tree takes anything with a `host` for a shadow root.
      expect('host' in game).to.equal(false);
    });

    it('never submits a form around it', async () => {
      const form = await fixture(`<form>${markup()}<button>Send</button></form>`);
      const [game, submits] = [form.firstChild, listen(form, 'submit')];
      form.onsubmit = () => false;
      await (screens.saves ?? screens.home)(game);
      for (const field of deepAll(game, 'input:not([type])')) {
        field.focus();
        await press('Enter');
      }
      expect(new Set(deepAll(game, 'button').map(({ type }) => type))).to.have.keys('button');
      expect(submits).to.have.length(0);
    });
  });
}
