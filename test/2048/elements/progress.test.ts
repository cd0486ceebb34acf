import { expect, fixture } from '@open-wc/testing';
import { RESULTS } from '../../../src/2048/features/statistics/results.js';
import { activate, deepAll, openFromMenu, part } from '../../support/dom.js';
import { freshPage } from '../../support/fresh-page.js';
import { click, press } from '../../support/input.js';
import { patch, until } from '../../support/mount.js';
import { boardFile, playMoves } from '../../support/screens.js';
import { changeDevice, keysOf, reload } from '../../support/storage.js';
import { useWallClock } from '../../support/wall-clock.js';

const tag = (attributes = '') => `<game-2048 ${attributes}></game-2048>`;
const words = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const number = (value) => value.toLocaleString('en');

/** Plays a game on each seed to its end, and gives the results. */
function loseGames(game, seeds) {
  return [...seeds].map((seed) => {
    playMoves(Object.assign(game, { seed }), Infinity);
    return { score: game.state.score, top: Math.max(...game.state.cells) };
  });
}

async function sectionsOf(game) {
  await openFromMenu(game, 'statistics');
  const sections = deepAll(game, '[part~=size-statistics]').map((section) => ({
    counters: deepAll(section, 'h3, li').map(words).join(', '),
    tops: deepAll(section, 'tr').map(words),
    recent: deepAll(section, '[role=img]')[0]?.getAttribute('aria-label'),
  }));
  for (const name of ['back', 'continue']) await activate(game, name);
  return sections;
}

describe('the statistics', () => {
  it('sum up the finished games of each size, the size in play first', async () => {
    const [clock, game] = [useWallClock(), await fixture(tag('width="3"'))];
    loseGames(game, 'z');
    game.width = 4;
    const results = [...'abcd'].flatMap((seed) => (clock.run(1), loseGames(game, seed)));
    const scores = results.map(({ score }) => score);
    const mean = Math.round(scores.reduce((sum, score) => sum + score) / 4);
    const tops = [...new Set(results.map(({ top }) => top))].sort((a, b) => b - a);
    const countOf = (tile) => results.filter(({ top }) => top === tile).length;
    const [own, other, ...rest] = await sectionsOf(await reload(tag()));
    expect(own).to.deep.equal({
      counters: `4×4, Games 4, Best ${number(Math.max(...scores))}, Average ${number(mean)}`,
      tops: tops.map((tile) => `${tile} ${countOf(tile)} ${25 * countOf(tile)}%`),
      recent: `Recent scores: ${scores.map(number).join('; ')}`,
    });
    expect([other.counters.slice(0, 12), rest]).to.deep.equal(['3×4, Games 1', []]);
  });

  it('count a game once however often it ends, and none that can set no best', async () => {
    const [clock, game] = [useWallClock(), await fixture(tag('width="2" height="2" seed="a"'))];
    playMoves(game, Infinity);
    while (game.undo());
    clock.run(1);
    game.end();
    const { score } = game.state;
    await game.load(boardFile(2, 2, [0, 8, 16, 32]));
    game.move('left');
    const [{ counters }] = await sectionsOf(game);
    expect(counters).to.match(new RegExp(`Games 1, .* Average ${score}$`));
  });

  it('are kept apart for each set of limits', async () => {
    loseGames(await fixture(tag('move-limit="20"')), 'ab');
    const counts = [];
    for (const limits of ['', 'move-limit="20"']) {
      counts.push((await sectionsOf(await reload(tag(limits))))[0].counters.split(', ')[1]);
    }
    expect(counts).to.deep.equal(['Games 0', 'Games 2']);
  });

  it('outlast their games, and join those of another device once', async () => {
    const phone = await fixture(tag());
    loseGames(phone, 'ab');
    const data = phone.exportData();
    changeDevice();
    const game = await fixture(tag());
    loseGames(game, 'c');
    for (let round = 0; round < 2; round++) await game.importData(data);
    game.remove();
    for (const key of keysOf('play')) localStorage.removeItem(key);
    expect((await sectionsOf(await reload(tag())))[0].counters).to.contain('Games 3');
  });

  it('keep the last thousand, whichever way two records are merged', () => {
    const results = Array.from({ length: 1200 }, (_, at) => [`game${at}`, at, 100, 7]);
    const [a, b] = [results.slice(0, 900), results.slice(300)];
    for (const merged of [RESULTS.merge(a, b), RESULTS.merge(b, a)]) {
      expect(RESULTS.merge(merged, a)).to.deep.equal(results.slice(200));
    }
  });

  it('open as they were stored', async () => {
    Object.assign(localStorage, await (await fetch('/test/fixtures/2048/results-v1.json')).json());
    const [{ counters, tops }] = await sectionsOf(await fixture(tag('storage-key="fixture"')));
    expect([counters, tops]).to.deep.equal([
      '4×4, Games 2, Best 0, Average 10,600',
      ['2048 1 50%', '128 1 50%'],
    ]);
  });
});

describe('the best', () => {
  const noteOf = async (game) => {
    await game.updateComplete;
    return deepAll(game, '[part~=new-best], [part~=no-best]').map(words).join();
  };

  it('is called new on the card of a game that beat it, also after a reload, and of no other', async () => {
    const game = await fixture(tag());
    let best = 0;
    const outcomes = new Set();
    for (const seed of 'abcdefa') {
      const [{ score }] = loseGames(game, seed);
      outcomes.add(score > best);
      expect(await noteOf(game), seed).to.equal(score > best ? 'New best!' : '');
      best = Math.max(best, score);
    }
    expect(outcomes.size).to.equal(2);
    loseGames(await reload(tag('width="3"')), 'a');
    expect(await noteOf(await reload(tag('width="3" seed="a"')))).to.equal('New best!');
  });

  it('is said to be out of a file’s reach, under the board and on the cards', async () => {
    const game = await fixture(tag());
    await game.load(boardFile(4, 4, [2, ...Array(15).fill(0)]));
    expect(await noteOf(game)).to.match(/^No best score from a loaded board/);
    game.move('right');
    expect(await noteOf(game)).to.match(/^No best score/);
    await activate(game, 'menu');
    expect(await noteOf(game)).to.match(/^No best score/);
    game.controls = 'score menu';
    expect(await noteOf(game)).to.equal('');
  });

  it('is said to be out of reach once autoplay has moved', async () => {
    const game = await fixture(tag('autoplay'));
    await until(() => game.state.moves);
    game.autoplay = false;
    expect(await noteOf(game)).to.equal('No best score after autoplay.');
  });
});

describe('the points of a merge', () => {
  const source = 'source="8 8 . . / . . . . / 4 4 . . / . . . ."';

  it('float up from the score, anew for each merge, and add no text to it', async () => {
    const game = await fixture(tag(source));
    const seen = [];
    for (const action of [() => game.move('left'), () => game.undo(), () => game.move('right')]) {
      action();
      await game.updateComplete;
      const points = part(game, 'points');
      seen.push([points.firstElementChild.dataset.points, points.getAnimations().length]);
      for (const animation of points.getAnimations()) animation.finish();
    }
    expect(seen).to.deep.equal([
      ['+24', 1],
      ['+24', 0],
      ['+24', 1],
    ]);
    expect(words(part(game, 'score'))).to.equal('Score 24');
  });

  it('start again from the score when the next merge comes in mid-flight', async () => {
    const game = await fixture(tag('source="4 4 8 . / . . . . / . . . . / . . . ." seed="a"'));
    game.move('left');
    await game.updateComplete;
    const points = part(game, 'points');
    points.getAnimations()[0].currentTime = 300;
    game.move('left');
    await game.updateComplete;
    expect(points.firstElementChild.dataset.points).to.equal('+16');
    const [float, ...others] = points.getAnimations();
    expect([Math.round(float.currentTime), float.playState, others]).to.eql([0, 'running', []]);
  });

  it('keep time by the document that the game has moved to', async () => {
    const game = await fixture(tag('source="4 4 8 . / . . . . / . . . . / . . . ." seed="a"'));
    game.move('left');
    await game.updateComplete;
    const { page } = await freshPage('');
    page.document.body.append(game);
    game.move('left');
    await game.updateComplete;
    const clocks = part(game, 'points')
      .getAnimations()
      .map(({ timeline }) => timeline);
    expect(clocks).to.have.ordered.members([page.document.timeline]);
  });
});

describe('speed', () => {
  it('of a replay steps through its choices, from the card', async () => {
    const game = await fixture(tag('seed="a"'));
    playMoves(game, Infinity);
    const clock = useWallClock();
    await activate(game, 'watch');
    await game.updateComplete;
    const seen = [];
    for (let choice = 0; choice < 5; choice++) {
      await activate(game, 'pause');
      await activate(game, 'play');
      const before = Number(part(game, 'scrubber').value);
      clock.run(1.05);
      await game.updateComplete;
      seen.push(`${words(part(game, 'speed'))} ${part(game, 'scrubber').value - before}`);
      await activate(game, 'speed');
    }
    expect(seen).to.deep.equal(['1× 4', '2× 8', '4× 16', '8× 32', '½× 2']);
  });

  it('of autoplay changes by mouse and by keys without stopping it', async () => {
    const game = await fixture(tag('width="8" height="8" autoplay'));
    const { setTimeout } = window;
    const waits = new Set();
    patch(window, 'setTimeout', { value: (run, ms) => (waits.add(ms), setTimeout(run, ms)) });
    await click(await until(() => part(game, 'speed')).then(() => part(game, 'speed')));
    await until(() => waits.has(75));
    part(game, 'stop').focus();
    await press('Tab', 'Enter', ' ');
    expect([game.autoplay, words(part(game, 'speed'))]).to.deep.equal([true, '8×']);
    await press('Escape');
    expect(game.autoplay).to.equal(false);
  });

  it('is there for an unfinished game in the recent list too', async () => {
    const game = await fixture(tag());
    playMoves(game, 7);
    game.restart();
    await openFromMenu(game, 'recent', 'watch');
    await until(() => part(game, 'speed'));
    expect([part(game, 'scrubber').max, game.state.moves]).to.deep.equal(['7', 0]);
  });
});
