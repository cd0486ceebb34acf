// Runs under Vitest and Jest, in jsdom and happy-dom, with no shim and no setup file.
/* global expect */
import { readFileSync } from 'node:fs';

const PACKAGE = 'node_modules/tile-arcade';
const { modules } = JSON.parse(readFileSync(`${PACKAGE}/custom-elements.json`, 'utf8'));
const { exports } = JSON.parse(readFileSync(`${PACKAGE}/package.json`, 'utf8'));
const entryFor = (path) =>
  Object.keys(exports)
    .find((name) => exports[name].default === `./${path}`)
    .replace('.', 'tile-arcade');

const SCREENS = ['menu', 'backup', 'settings', 'help', 'saves', 'recent', 'statistics', 'levels'];
const DIRECTIONS = ['left', 'up', 'right', 'down'];
/** For each game with level text: one that a step to the right wins, or that a run finishes. */
const LEVELS = {
  'game-sokoban': '; Café\n#####\n#@$.#\n#####',
  'game-square': '@F',
  'game-runner': `${'.'.repeat(20)}f\n${'b'.repeat(22)}`,
};

const { warn, error } = console;
let logged;
beforeEach(() => {
  logged = [];
  console.warn = console.error = (line) => logged.push(String(line));
});
afterEach(async () => {
  document.body.replaceChildren();
  await new Promise((resolve) => setTimeout(resolve));
  Object.assign(console, { warn, error });
  // Vitest picks Lit's development build, which gives advice.
  expect(logged.filter((line) => !line.includes('lit.dev/msg'))).toEqual([]);
});

for (const { path, declarations } of modules) {
  const [{ tagName: tag, members }] = declarations;
  const has = (member) => members.some(({ name }) => name === member);

  async function mount(attributes = '') {
    await import(entryFor(path));
    document.body.innerHTML = `<${tag} ${attributes}></${tag}>`;
    const game = document.querySelector(tag);
    game.addEventListener('game-error', ({ detail }) => logged.push(detail.error.message));
    await game.updateComplete;
    return game;
  }

  describe(`<${tag}>`, () => {
    it('mounts', async () => {
      expect((await mount()).shadowRoot.querySelector('*')).not.toBeNull();
    });

    if (has('line')) {
      it('steps through a line, and tells the page', async () => {
        const board = await mount('source="2 2 / . ." line="L D"');
        const steps = [];
        board.addEventListener('board-step', ({ detail }) => steps.push(detail.step));
        board.shadowRoot.querySelector('[part~=next]').click();
        await board.updateComplete;
        expect([steps, board.step]).toEqual([[1], 1]);
      });
    }
    if (!has('restart')) return;

    it('plays by its methods and by key, and tells the page', async () => {
      const game = await mount('keyboard="page" no-storage');
      const reasons = [];
      game.addEventListener('game-change', ({ detail }) => reasons.push(detail.reason));
      const steps = has('move')
        ? [...DIRECTIONS, ...DIRECTIONS].map((direction) => () => game.move(direction))
        : [() => game.start(), () => game.pause()];
      for (const step of steps) await (step(), game.updateComplete);
      expect(game.state.status).not.toBe('ready');
      await (game.undo?.(), game.restart(), game.focus(), game.updateComplete);
      expect(reasons).toContain('reset');

      reasons.length = 0;
      for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'r'])
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      expect(reasons).not.toEqual([]);
    });

    it('opens its screens, in German', async () => {
      const game = await mount('lang="de"');
      for (const screen of SCREENS) {
        if (!game.open(screen)) continue;
        await game.updateComplete;
        expect(game.shadowRoot.querySelector('[lang=de] [role=dialog]')).not.toBeNull();
      }
    });

    it('loads a file, searches, and takes its own backup', async () => {
      const game = await mount('storage-key="files"');
      await game.load(LEVELS[tag] ? new Blob([LEVELS[tag]]) : game.save());
      if (tag !== 'game-2048') expect(await (game.hint?.() ?? game.showMe())).toBeTruthy();
      else expect(DIRECTIONS).toContain(await game.hint());
      DIRECTIONS.forEach((direction) => game.move?.(direction));
      await game.updateComplete;
      await game.importData(game.exportData());
    }, 30_000);

    it('rejects a bad file with its code', async () => {
      const game = await mount('no-storage');
      game.focus();
      await expect(game.load(new Blob(['?']))).rejects.toHaveProperty('name', 'ArcadeError');
      await game.updateComplete;
      expect(logged.splice(0)).not.toEqual([]);
    });
  });
}
