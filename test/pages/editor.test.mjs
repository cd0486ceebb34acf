import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { clickPart, partOf, pressAll, stateOf } from './harness.mjs';
import { fill, PHONE, textOf, useSite, valueOf, waitForText } from './site-harness.mjs';

const CORRIDOR = '#####\n#@$.#\n#####';

const fragmentOf = (text) => `#level=${deflateSync(text).toString('base64url')}.1`;
const levelIn = (page) => valueOf(page, '#text');
const pick = (page, brush) => page.click(`[name=tool][value="${brush}"]`);

/** Rows and columns count from 0. */
function centreOf(page, [row, column]) {
  return page.$eval(
    '.paper',
    (paper, row, column) => {
      paper.parentElement.scrollIntoView({ block: 'nearest' });
      const { left, top } = paper.getBoundingClientRect();
      const cell = parseFloat(paper.style.getPropertyValue('--cell'));
      return [left + (column + 0.5) * cell, top + (row + 0.5) * cell];
    },
    row,
    column,
  );
}

/** A tap, or a drag so fast that only its ends are reported. */
async function touch(page, brush, from, to) {
  await pick(page, brush);
  await page.touchscreen.touchStart(...(await centreOf(page, from)));
  if (to) await page.touchscreen.touchMove(...(await centreOf(page, to)));
  await page.touchscreen.touchEnd();
}

/** What to paint on the blank board, what the editor then says, and how to win. */
const LEVELS = {
  2048: {
    strokes: [['1024', [3, 0], [3, 1]]],
    verdict: /^This game can go on\. .* 100% chance/,
    keys: ['ArrowLeft'],
  },
  sokoban: {
    strokes: [
      ['#', [3, 1], [3, 6]],
      ['@', [2, 2]],
      ['@', [1, 1]],
      ['$2', [1, 2]],
      ['.2', [1, 4]],
    ],
    verdict: /^This level can be won in 2 moves, with 2 pushes\.$/,
    keys: ['ArrowRight', 'ArrowRight'],
  },
  square: {
    strokes: [
      ['@', [3, 2]],
      ['F', [3, 4]],
      ['e', [6, 8]],
    ],
    verdict: /^This level can be won in 2 moves\.$/,
    keys: ['ArrowRight', 'ArrowRight'],
  },
  runner: {
    strokes: [
      ['f', [6, 10], [8, 10]],
      ['s', [8, 11]],
    ],
    verdict: /^This map can be won with 0 jumps, in 0\.\d seconds\.$/,
    keys: ['Space'],
  },
};

describe('the level editor', () => {
  const site = useSite();

  for (const [name, { strokes, verdict, keys }] of Object.entries(LEVELS)) {
    it(`makes a ${name} level by touch, whose link is won in another profile`, async () => {
      const page = await site.visit(`edit/${name}.html`, PHONE);
      await waitForText(page, '#verdict', /can be won|can go on/);
      await page.click('#blank');
      for (const stroke of strokes) await touch(page, ...stroke);
      await waitForText(page, '#verdict', verdict);
      const link = await site.copyBy(page, '#copy-link');
      assert.deepEqual(page.problems, []);

      await site.context.close();
      site.context = await site.browser.createBrowserContext();
      const friend = await site.visit(link, PHONE);
      await partOf(friend, 'board');
      await pressAll(friend, keys);
      await partOf(friend, 'won');
      assert.deepEqual(friend.problems, []);
    });

    it(`plays its ${name} example at once, and gives code and a file that play it`, async () => {
      const page = await site.visit(`edit/${name}.html`);
      const factsOf = async (tab) => {
        await partOf(tab, 'board');
        const { cells, title, map, levelCount } = await stateOf(tab, `game-${name}`);
        return { cells, title, map, levelCount };
      };
      await page.click('#play');
      const played = await factsOf(page);
      await page.evaluate(() => (URL.createObjectURL = (blob) => ((window.file = blob), '#')));
      await page.click('#download');
      const bytes = await page.evaluate(async () => [
        ...new Uint8Array(await window.file.arrayBuffer()),
      ]);
      const pasted = await site.open('', await site.copyBy(page, '#copy-code'), { script: '' });
      assert.deepEqual(await factsOf(pasted), played);

      const plain = await site.open(`game-${name}`, `<game-${name} no-storage></game-${name}>`);
      assert.notDeepEqual(await factsOf(plain), played);
      await plain.$eval(`game-${name}`, (game, bytes) => game.load(new Uint8Array(bytes)), bytes);
      assert.deepEqual(await factsOf(plain), played);
    });
  }

  it('says what is wrong and where, and plays or shares nothing until it is mended', async () => {
    const WRONG = [
      ['sokoban', '#####\n#@$.#\n## ##', /open to the outside\. See row 3, column 3\.$/, 1],
      ['sokoban', '#####\n#@$x#\n#####', /"x"\. See row 2, column 4\.$/, 1],
      ['sokoban', '######\n#@$$.#\n######', /2 boxes and 1 goal/, 0],
      ['square', '; Title\n@. .F', /cannot reach this finish.* See row 1, column 5\.$/, 1],
      ['square', '@..\n   \n..F', /cuts the level in two\. See row 2/, 1],
      ['runner', '....\nbbbb', /has no finish/, 0],
      ['2048', '2 3\n. .', /^In row 1, “3” is no tile/, 1],
    ];
    for (const [name, text, message, marks] of WRONG) {
      const page = await site.visit(`edit/${name}.html`);
      await fill(page, '#text', text);
      await waitForText(page, '#verdict', message);
      const counts = ['.fault', ':is(#play, #copy-link, #copy-code):disabled'].map((selector) =>
        page.$$eval(selector, ({ length }) => length),
      );
      assert.deepEqual(await Promise.all(counts), [marks, 3], text);
    }
  });

  for (const [name, text, verdict] of [
    ['2048', '2 4\n4 2', /^This game is over/],
    ['square', '@eF', /cannot be won: every way was tried/],
    ['runner', `${'.......b.f\n'.repeat(9)}bbbbbbbbbb`, /every run ends by row \d+, column 7/],
  ]) {
    it(`says that nobody can win a level of ${name}, and again when its link is copied`, async () => {
      const page = await site.visit(`edit/${name}.html${fragmentOf(text)}`);
      await waitForText(page, '#verdict', verdict);
      await page.click('#copy-link');
      await waitForText(page, '#copy-status', verdict.source.startsWith('^') ? /is over/ : verdict);
    });
  }

  it('says that a position is won already', async () => {
    const page = await site.visit(`edit/2048.html${fragmentOf('16 .\n. .')}`);
    await waitForText(page, '#verdict', /^This game is won already/);
  });

  it('deletes a draft, and restores it', async () => {
    const page = await site.visit(`edit/sokoban.html${fragmentOf(CORRIDOR)}`);
    await waitForText(page, '#verdict', /in 1 move/);
    await page.click('#blank');
    const counts = [];
    for (const label of [/Restore/, /Delete/]) {
      await page.click('.drafts .delete');
      await waitForText(page, '.drafts .delete', label);
      counts.push(await page.evaluate(() => localStorage.length));
    }
    assert.deepEqual(counts, [1, 2]);
  });

  it('keeps colours and language, for the link and for the way back', async () => {
    const page = await site.visit(
      `edit/sokoban.html?lang=de&accent-color=ff0000${fragmentOf(CORRIDOR)}`,
    );
    await waitForText(page, '#verdict', /in 1 move/);
    await page.click('#copy-link');
    await page.waitForSelector('#copied');
    await page.goto(await valueOf(page, '#copied'));
    const game = await page.waitForSelector('game-sokoban');
    const looks = await game.evaluate(({ lang, style }) => [
      lang,
      style.getPropertyValue('--arcade-accent'),
    ]);
    assert.deepEqual(looks, ['de', '#ff0000']);
    assert.match(await page.$eval('#edit', ({ href }) => href), /lang=de/);
  });

  for (const [name, text, leave, isBack] of [
    [
      '2048',
      '2 . .\n. . 8',
      (game) => game.shadowRoot.querySelector('[part~=size]').click(),
      ({ state }) => state?.maxTile === 8,
    ],
    [
      'runner',
      `${'........f\n'.repeat(9)}bbbbbbbbb`,
      (game) => {
        game.open('settings');
        game.performUpdate();
        Object.assign(game.shadowRoot.querySelector('select'), { value: 'rooftops' }).dispatchEvent(
          new Event('change'),
        );
      },
      ({ state }) => state?.map === null,
    ],
  ]) {
    it(`opens what a link to ${name} holds, whatever the visitor chose there before`, async () => {
      const page = await site.visit(`play/${name}.html${fragmentOf(text)}`);
      const sentGame = async () => {
        const game = await page.waitForSelector(`game-${name}`);
        await page.waitForFunction(isBack, {}, game);
        return game;
      };
      const game = await sentGame();
      await game.evaluate(leave);
      assert.equal(await game.evaluate(isBack), false);
      await page.reload();
      await sentGame();
    });
  }

  it('says so when a valid level cannot be won', async () => {
    const IMPOSSIBLE = [
      ['sokoban', '#####\n#$@.#\n#####', /cannot be won/],
      ['runner', `${'..........b....f\n'.repeat(12)}${'b'.repeat(16)}`, /cannot be won/],
    ];
    for (const [name, text, message] of IMPOSSIBLE)
      await waitForText(
        await site.visit(`edit/${name}.html${fragmentOf(text)}`),
        '#verdict',
        message,
      );
  });

  it('paints by keyboard, resizes, and undoes each step', async () => {
    const page = await site.visit(`edit/square.html${fragmentOf('@.F')}`);
    await waitForText(page, '#verdict', /2 moves/);
    await page.click('[aria-label="More height"]');
    await page.focus('.viewport');
    await pressAll(page, ['ArrowDown', '1']);
    await page.keyboard.down('Shift');
    await pressAll(page, ['End']);
    await page.keyboard.up('Shift');
    await pressAll(page, ['4', 'Space', 'Home', 'Delete']);
    assert.equal(await levelIn(page), '@.F\n .e');
    assert.match(await textOf(page, '.place'), /Row 2, column 1:\s+void/);

    await page.keyboard.down('Control');
    for (const before of ['@.F\n..e', '@.F\n...', '@.F\n   ', '@.F']) {
      await page.keyboard.press('z');
      assert.equal(await levelIn(page), before);
    }
    await page.keyboard.press('y');
    assert.equal(await levelIn(page), '@.F\n   ');
    await fill(page, '#width', '513');
    await waitForText(page, '#size-problem', /1 to 512 cells wide/);
    assert.equal(await valueOf(page, '#width'), '3');
  });

  it('drags a piece over others without harming them', async () => {
    const page = await site.visit(`edit/square.html${fragmentOf('@e..F')}`, PHONE);
    await waitForText(page, '#verdict', /cannot be won/);
    await pick(page, '@');
    await page.touchscreen.touchStart(...(await centreOf(page, [0, 0])));
    for (const column of [1, 2, 3])
      await page.touchscreen.touchMove(...(await centreOf(page, [0, column])));
    await page.touchscreen.touchEnd();
    assert.equal(await levelIn(page), '.e.@F');
  });

  it('keeps the verdict, and a link’s whole game, within a low window', async () => {
    const bottomOf = (box) => box.getBoundingClientRect().bottom - innerHeight;
    for (const viewport of [
      { width: 1366, height: 650 },
      { ...PHONE, height: 640 },
    ]) {
      const page = await site.visit('edit/sokoban.html', viewport);
      assert.ok((await page.$eval('#verdict', bottomOf)) <= 0, 'The verdict');
      await site.goTo(page, `play/sokoban.html${fragmentOf(CORRIDOR)}`);
      await clickPart(page, 'hint');
      await partOf(page, 'advice');
      assert.ok((await page.$eval('game-sokoban', bottomOf)) <= 0, 'The game');
    }
  });

  it('shows the whole game on a phone on its side', async () => {
    const page = await site.visit('edit/sokoban.html', { ...PHONE, width: 667, height: 375 });
    await page.click('#play');
    await partOf(page, 'board');
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector('#game').getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    });
  });

  it('scrolls a long map, and paints at its far end by mouse', async () => {
    const map = `${'.'.repeat(4999)}f\n${'b'.repeat(5000)}`;
    const page = await site.visit(`edit/runner.html${fragmentOf(map)}`);
    await page.waitForFunction(() => document.querySelector('#width').value === '5000');
    await fill(page, '.slider input', '1000000');
    await page.waitForSelector('.paper .flag');
    assert.ok((await page.$$('.paper .cell')).length < 100);
    await pick(page, 's');
    await page.mouse.click(...(await centreOf(page, [0, 4990])));
    assert.equal((await levelIn(page)).indexOf('s'), 4990);
  });

  it('loses nothing to a reload, the example, a link or a second tab', async () => {
    const page = await site.visit('edit/sokoban.html');
    await fill(page, '#text', '');
    await page.type('#text', '####\n#@$');
    await page.reload();
    assert.equal(await levelIn(page), '####\n#@$');

    await page.click('#example');
    await page.goto(page.url() + fragmentOf(CORRIDOR));
    await waitForText(page, '#verdict', /in 1 move/);
    const other = await site.visit('edit/sokoban.html');
    await fill(other, '#text', `${CORRIDOR}\nTitle: Theirs`);
    await page.bringToFront();
    await fill(page, '#text', `${CORRIDOR}\nTitle: Mine`);
    await page.reload();
    assert.match(await levelIn(page), /Mine$/);

    for (const [glimpse, whole] of [
      ['Theirs', /Theirs$/],
      ['####\n#@$', /^####\n#@\$$/],
    ]) {
      await page.$$eval(
        '.drafts code',
        (all, glimpse) => all.find((each) => each.textContent.endsWith(glimpse)).click(),
        glimpse,
      );
      assert.match(await levelIn(page), whole);
    }
  });

  it('takes a level to the playground and back', async () => {
    const page = await site.visit(`edit/sokoban.html${fragmentOf(CORRIDOR)}`);
    await waitForText(page, '#verdict', /in 1 move/);
    await Promise.all([page.waitForNavigation(), page.click('#to-playground')]);
    await waitForText(page, '#code', /#@\$\.#/);
    await page.evaluate(() => localStorage.clear());
    await Promise.all([page.waitForNavigation(), page.click('#edit')]);
    await waitForText(page, '#verdict', /in 1 move/);
  });

  it('refuses a link that is cut short, changed, or unpacks to too much', async () => {
    const good = fragmentOf(CORRIDOR);
    const BAD = [
      [good.slice(0, -6), /damaged or cut short/],
      [`${good.slice(0, -8)}AAAA${good.slice(-4)}`, /damaged or cut short/],
      [fragmentOf('#'.repeat(30_000_000)), /larger than 1 MB/],
    ];
    for (const [fragment, message] of BAD) {
      for (const path of ['play/sokoban.html', 'edit/sokoban.html', 'sokoban.html'])
        await waitForText(await site.visit(path + fragment), '#link-problem', message);
    }
  });

  it('opens a link of version 1', async () => {
    const page = await site.visit('play/sokoban.html#level=eJxTVlZWVuZSdlDRU-YCMZUBFL0CSw.1');
    await partOf(page, 'board');
    await pressAll(page, ['ArrowRight']);
    await partOf(page, 'won');
  });
});
