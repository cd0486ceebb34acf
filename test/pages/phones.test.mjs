// Careless fingers and small screens, with Chromium's emulated touch.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GAMES } from '../support/games.js';
import { centreOf, clickPart, partOf, stateOf, usePages } from './harness.mjs';

const TOUCH = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
const UPRIGHT = { width: 360, height: 640, ...TOUCH };
const SIDEWAYS = { width: 740, height: 360, ...TOUCH };

const site = usePages();

async function onPhone(tag, body, viewport = UPRIGHT) {
  const page = await site.open(tag, body, { prepare: (tab) => tab.setViewport(viewport) });
  await partOf(page, 'board');
  // The page's clock stands still until a test moves it, so a busy machine changes no result.
  await page.evaluate(() => {
    window.now = performance.now();
    window.holdClock = () => (performance.now = () => window.now);
  });
  return page;
}

const holdClock = (page) => page.evaluate(() => void window.holdClock());
const pass = (page, ms) => page.evaluate((ms) => void (window.now += ms), ms);
const has = async (page, name) => !!(await page.$(`>>> [part~="${name}"]`));
const boxOf = async (page, name) => (await partOf(page, name)).boundingBox();

/** Resolves once the tap's click has been dealt with. */
async function tap(page, [x, y]) {
  await page.evaluate(() => {
    window.clicked = new Promise((resolve) =>
      addEventListener('click', () => setTimeout(resolve), { capture: true, once: true }),
    );
  });
  await page.touchscreen.tap(x, y);
  await page.evaluate(() => window.clicked);
}

const show = (page, tag, screen) =>
  page.$eval(
    tag,
    async (game, screen) => {
      const { GAMES } = await import('/test/support/games.js');
      await GAMES.find(({ tag }) => tag === game.localName).screens[screen](game);
      await game.updateComplete;
    },
    screen,
  );

for (const { tag, markup, canvas } of GAMES) {
  describe(`<${tag}> on a phone`, () => {
    for (const viewport of [UPRIGHT, SIDEWAYS]) {
      it(`fits ${viewport.width} × ${viewport.height}, in two rows or beside the board`, async () => {
        const page = await onPhone(tag, markup(), viewport);
        const [bar, board] = [await boxOf(page, 'status-bar'), await boxOf(page, 'board')];
        if (viewport === SIDEWAYS) assert.ok(bar.x + bar.width <= board.x && board.height > 230);
        else assert.ok(bar.height < 120, `${bar.height}`);
        for (const screen of canvas ? ['game', 'home'] : ['pad', 'home']) {
          await show(page, tag, screen);
          const { x, y, width, height } = await boxOf(page, 'frame');
          assert.ok(x + width <= viewport.width && y + height <= viewport.height, screen);
        }
      });
    }

    it('leaves the browser no sideways swipe on a result card, which would go Back', async () => {
      const page = await onPhone(tag, markup());
      await show(page, tag, 'over');
      const [card, overlay] = [await boxOf(page, 'result'), await boxOf(page, 'overlay')];
      for (const { x, y } of [card, overlay]) {
        await page.evaluate(() => {
          window.ended = new Promise((resolve) => {
            for (const type of ['pointerup', 'pointercancel'])
              addEventListener(type, () => resolve(type), { capture: true });
          });
        });
        await page.touchscreen.touchStart(x + 80, y + 8);
        await page.touchscreen.touchMove(x + 20, y + 8);
        await page.touchscreen.touchEnd();
        assert.equal(await page.evaluate(() => window.ended), 'pointerup');
      }
    });

    it('takes no tap on a result card until it can be seen', async () => {
      const page = await onPhone(tag, markup());
      await show(page, tag, 'game');
      await page.evaluate(() => void (window.now = performance.now()));
      // The runner needs its clock to reach the end.
      if (!canvas) await holdClock(page);
      await page.$eval(tag, (game) =>
        game.addEventListener('game-change', () => {
          window.now = performance.now();
          if (/won|over/.test(game.state.status)) window.holdClock();
        }),
      );
      await show(page, tag, 'over');
      const button = await centreOf(page, 'hide-result');
      for (const gap of [300, 200, 200]) {
        await pass(page, gap);
        await tap(page, button);
        assert.equal(await has(page, 'result'), true);
      }
      await pass(page, 350);
      await tap(page, button);
      assert.equal(await has(page, 'result'), false);
    });

    it('presses nothing on a screen with the second tap of a double tap', async () => {
      const page = await onPhone(tag, markup());
      await show(page, tag, 'backup');
      await holdClock(page);
      // A page's own style can put any button under the finger. Here Back is over the first button.
      await page.addStyleTag({
        content: `${tag}::part(back), ${tag}::part(continue) { position: fixed; inset: 9px auto auto 9px }`,
      });
      const spot = await centreOf(page, 'back');
      await tap(page, spot);
      await pass(page, 150);
      await tap(page, spot);
      assert.equal(await has(page, 'home'), true);
      await pass(page, 300);
      await tap(page, spot);
      assert.equal(await has(page, 'home'), false);
    });
  });
}

describe('a careless finger', () => {
  it('solves a Sokoban level without pressing the card that comes under it', async () => {
    const page = await onPhone(
      'game-sokoban',
      '<game-sokoban source="5#|#@$.#|5#"></game-sokoban>',
    );
    await page.addStyleTag({
      content: 'game-sokoban::part(restart) { position: fixed; inset: 0; max-width: none }',
    });
    await page.$eval('game-sokoban', (game) => (game.controls = 'none'));
    const box = await centreOf(page, 'tile');
    await page.$eval('game-sokoban', (game) =>
      game.addEventListener('game-won', () => (game.controls = 'restart')),
    );
    await tap(page, box);
    assert.equal((await stateOf(page, 'game-sokoban')).status, 'won');
  });

  for (const [tag, button, isUnharmed] of [
    ['game-sokoban', 'continue', (game) => game.state.moves === 0],
    ['game-2048', 'autoplay', (game) => game.autoplay],
  ]) {
    it(`plays nothing on the board of <${tag}> with a double tap on ${button}`, async () => {
      const room = '9#|#7-#|#7-#|#7-#|#7-#|#7-#|#7-#|#@$.4-#|9#';
      const page = await onPhone(tag, `<${tag} source="${room}"></${tag}>`);
      await clickPart(page, 'menu');
      if (button === 'autoplay') await clickPart(page, 'tools');
      const spot = await centreOf(page, button);
      await holdClock(page);
      for (const gap of [5000, 150]) {
        await pass(page, gap);
        await tap(page, spot);
      }
      assert.deepEqual([await has(page, 'home'), await page.$eval(tag, isUnharmed)], [false, true]);
    });
  }

  it('retries by Space from a form’s empty field, and types it after a letter', async () => {
    const page = await onPhone(
      'game-runner',
      '<game-runner autofocus><input slot="over"></game-runner>',
    );
    await show(page, 'game-runner', 'over');
    await page.keyboard.press('Space');
    await page.waitForFunction(() => document.activeElement.slot === 'over');
    await page.keyboard.type('a b');
    const typed = await page.$eval('input', ({ value }) => value);
    assert.deepEqual([typed, (await stateOf(page, 'game-runner')).attempts], ['a b', 2]);
  });

  it('makes one save with a double click', async () => {
    const page = await site.open('game-2048', '<game-2048></game-2048>');
    await clickPart(page, 'menu', 'saves');
    await page.evaluate(() => {
      const now = performance.now() + 1000;
      performance.now = () => now;
    });
    await (await partOf(page, 'save')).click({ count: 2 });
    assert.equal((await page.$$('>>> [part=save-item]')).length, 1);
  });

  it('does not skip the runner’s finish card by a last jump', async () => {
    const page = await onPhone('game-runner', '<game-runner autofocus></game-runner>');
    await page.$eval('game-runner', (game) => game.addEventListener('game-won', window.holdClock));
    await show(page, 'game-runner', 'won');
    await page.keyboard.press('Space');
    assert.deepEqual([(await stateOf(page, 'game-runner')).attempts], [1]);
    await pass(page, 600);
    await page.keyboard.press('Space');
    assert.equal((await stateOf(page, 'game-runner')).attempts, 2);
  });

  it('retries at once after a crash, on the board or by the button', async () => {
    const page = await onPhone('game-runner', '<game-runner></game-runner>');
    await show(page, 'game-runner', 'over');
    for (const [index, name] of ['board', 'retry'].entries()) {
      await partOf(page, 'retry');
      await tap(page, await centreOf(page, name));
      assert.equal((await stateOf(page, 'game-runner')).attempts, index + 2);
    }
  });
});

describe('a short window', () => {
  it('keeps the runner’s status bar on top where that leaves a larger board', async () => {
    const page = await onPhone('game-runner', '<game-runner></game-runner>', {
      width: 640,
      height: 480,
    });
    assert.ok((await boxOf(page, 'board')).width > 580);
  });

  it('keeps no room at the side for a status bar that is not there', async () => {
    const page = await onPhone('game-2048', '<game-2048 controls="none"></game-2048>', SIDEWAYS);
    assert.equal((await boxOf(page, 'frame')).width, 21 * 16);
  });
});

describe('the runner’s canvas', () => {
  const sharpness = (page) =>
    page.$eval('>>> canvas', (canvas) => {
      const drawn = canvas.getBoundingClientRect().width * devicePixelRatio;
      return Math.round((100 * canvas.width) / drawn);
    });

  it('has a pixel for each of the screen’s under a scaled ancestor', async () => {
    const page = await onPhone(
      'game-runner',
      '<div style="width:240px;scale:1.4;transform-origin:0 0"><game-runner></game-runner></div>',
    );
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal(await sharpness(page), 100);
    await page.$eval('div', ({ style }) => (style.scale = 2));
    await page.$eval('game-runner', (game) => (game.start(), game.updateComplete));
    assert.equal(await sharpness(page), 100);
  });
});
