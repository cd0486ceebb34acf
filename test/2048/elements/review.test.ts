import { expect, fixture } from '@open-wc/testing';
import { encodeReplay, move, newGame, verifyReplay } from '../../../src/2048/engine/index.js';
import { readReplay } from '../../../src/2048/engine/verify-replay.js';
import { reviewGame } from '../../../src/2048/hint/index.js';
import { activate, deepAll, openFromMenu, part } from '../../support/dom.js';
import { press } from '../../support/input.js';
import { listen, patch, until } from '../../support/mount.js';
import { openReview, playMoves } from '../../support/screens.js';
import { listed, reload } from '../../support/storage.js';

const tag = (attributes = '') => `<game-2048 seed="lost" ${attributes}></game-2048>`;
const textOf = (game, name) => part(game, name).textContent.replace(/\s+/g, ' ').trim();
const indexOf = (game) => Number(part(game, 'scrubber').value);
const isAssisted = (game) => verifyReplay(game.replay()).assisted;
const cellsIn = (root) =>
  deepAll(root, '[role=gridcell]').map((cell) => Number(cell.getAttribute('aria-label')) || 0);
const cellsOnShow = (game) => cellsIn(part(game, 'review-screen'));
const boardAt = (game, index) => readReplay(game.replay()).gameAfter(index).cells;
const percent = (chance) => `${Math.round(chance * 100)}%`;

async function lost(attributes) {
  const game = await fixture(tag(attributes));
  playMoves(game, Infinity);
  await game.updateComplete;
  return game;
}

async function scrubTo(game, index) {
  Object.assign(part(game, 'scrubber'), { value: index }).dispatchEvent(new Event('input'));
  await game.updateComplete;
}

/** Keeps each question from its worker until the test lets it through. */
function holdQuestions() {
  const { postMessage, terminate } = Worker.prototype;
  const seen = { questions: [], ended: 0 };
  patch(Worker.prototype, 'postMessage', {
    value(question) {
      seen.questions.push({ question, pass: () => postMessage.call(this, question) });
    },
  });
  patch(Worker.prototype, 'terminate', {
    value() {
      seen.ended++;
      terminate.call(this);
    },
  });
  return seen;
}

describe('the review of a lost game', () => {
  let expected;
  before(async () => {
    const game = document.createElement('game-2048');
    playMoves(Object.assign(game, { seed: 'lost' }), Infinity);
    const { moves, ...summary } = reviewGame(game.replay());
    const mistakes = [...moves.keys()].filter((at) => /mistake|blunder/.test(moves[at].grade));
    expected = { moves, mistakes, ...summary };
  });

  for (const where of ['in a worker', 'on a page that has no workers']) {
    it(`leads with the key moments that reviewGame() gives, ${where}`, async () => {
      if (where !== 'in a worker') patch(window, 'Worker', { value: undefined });
      const game = await lost();
      await openReview(game);
      const { keyMoments, accuracy } = expected;
      const rows = deepAll(game, '[part~=key-moment]');
      expect([textOf(game, 'accuracy'), rows.length]).to.deep.equal([
        `Accuracy ${Math.floor(accuracy)}%`,
        keyMoments.length,
      ]);
      for (const [at, { index, direction, chance, best, bestChance }] of keyMoments.entries()) {
        const chances = `${direction} ${percent(chance)}, ${best} ${percent(bestChance)}.`;
        expect(rows[at].textContent.toLowerCase())
          .to.contain(`move ${index + 1} `)
          .and.contain(chances);
        const arrows = deepAll(rows[at], '[part=arrow]').map(({ classList }) => classList[1]);
        expect([cellsIn(rows[at]), arrows]).to.eql([boardAt(game, index), [direction, best]]);
      }
      await activate(game, 'key-moment');
      const [{ index }] = keyMoments;
      expect([indexOf(game), cellsOnShow(game)]).to.eql([index, boardAt(game, index)]);
    });
  }

  it('lets the player try each key moment again, which counts for nothing', async () => {
    const game = await lost();
    const [{ state }, events] = [game, listen(game, 'game-move', 'game-over')];
    const [{ index, direction, best }, second] = expected.keyMoments;
    const pressKey = (to) => press(`Arrow${to[0].toUpperCase()}${to.slice(1)}`);
    game.focus();
    await openReview(game);
    await activate(game, 'practise');
    expect([cellsOnShow(game), part(game, 'arrow')]).to.eql([boardAt(game, index), undefined]);
    await pressKey(direction);
    await until(() => textOf(game, 'verdict').startsWith('There is a better move.'));
    expect(textOf(game, 'verdict').toLowerCase()).not.to.contain(best);
    await activate(game, 'retry');
    await pressKey(best);
    await until(() => textOf(game, 'verdict').startsWith('That is a good move.'));
    await activate(game, 'next');
    await activate(game, 'answer');
    expect(textOf(game, 'verdict')).to.contain(`Move ${second.index + 1} `);
    while (!part(game, 'key-moment')) await activate(game, 'next');
    await activate(game, 'close');
    expect([game.state, events]).to.eql([state, []]);
  });

  it('steps to each mistake, and marks each in the chart and its text form', async () => {
    const game = await lost();
    await openReview(game);
    await scrubTo(game, expected.moves.length - 1);
    const visited = expected.mistakes.includes(indexOf(game)) ? [indexOf(game)] : [];
    while (!part(game, 'previous-mistake').hasAttribute('aria-disabled')) {
      await activate(game, 'previous-mistake');
      visited.unshift(indexOf(game));
    }
    expect(visited).to.deep.equal(expected.mistakes).and.have.length.above(1);
    await activate(game, 'next-mistake');
    expect(indexOf(game)).to.equal(visited[1]);

    const marks = deepAll(game, '.marks').flatMap((path) => path.getAttribute('d').split('M'));
    expect(marks.filter(Boolean)).to.have.length(visited.length);
    expect(part(game, 'scrubber').getAttribute('aria-valuetext')).to.equal(textOf(game, 'verdict'));
    await activate(game, 'back');
    const blunders = expected.moves.filter(({ grade }) => grade === 'blunder').length;
    expect(textOf(game, 'chart-text'))
      .to.contain(`Mistakes: ${visited.length - blunders} Blunders: ${blunders}`)
      .and.contain(`${visited.at(-2) + 1}; ${visited.at(-1) + 1}.`);
  });

  it('stays open when Enter is pressed past the last mistake', async () => {
    const game = await lost();
    await openReview(game);
    await scrubTo(game, expected.mistakes.at(-2));
    part(game, 'next-mistake').focus();
    for (let presses = 0; presses < 4; presses++) await press('Enter');
    expect(indexOf(game)).to.equal(expected.mistakes.at(-1));
    expect(part(game, 'next-mistake').matches(':focus')).to.equal(true);
  });

  it('has a sentence for every move', async () => {
    const game = await lost();
    await openReview(game);
    for (const [index, { direction, grade, chance, bestChance }] of expected.moves.entries()) {
      await scrubTo(game, index);
      const name = index === expected.turningPoint ? 'turning point' : bestChance ? grade : 'lost';
      const fact = bestChance ? `${direction} ${percent(chance)}` : 'no move could';
      expect(textOf(game, 'verdict').toLowerCase()).to.match(
        new RegExp(`^move ${index + 1} · ${name} .*${fact}[^{}]*$`),
      );
    }
  });

  it('takes the arrows and Escape, and leaves the game as it is', async () => {
    const game = await lost();
    const [{ state }, events] = [game, listen(game, 'game-move', 'game-over', 'game-undo')];
    game.focus();
    await openReview(game);
    await scrubTo(game, 50);
    await press('ArrowLeft', 'ArrowLeft', 'ArrowRight', 'u');
    expect(indexOf(game)).to.equal(49);
    await press('Escape');
    expect([game.state, events, !!part(game, 'over'), isAssisted(game)]).to.eql([
      state,
      [],
      true,
      false,
    ]);
  });

  it('fills in from the end, shows its progress, and is cancelled by closing', async () => {
    const [game, seen] = [await lost(), holdQuestions()];
    await activate(game, 'review');
    await until(() => seen.questions.length === 1);
    const [{ question, pass }] = seen.questions;
    const directions = (moves) => moves.map(({ direction }) => direction);
    expect(directions(question.moves)).to.deep.equal(directions(expected.moves.slice(-8)));
    expect(part(game, 'progress').getAttribute('aria-valuenow')).to.equal('0');
    pass();
    await until(() => seen.questions.length === 2);
    expect([indexOf(game), Number(part(game, 'progress').getAttribute('aria-valuenow'))]).to.eql([
      expected.turningPoint,
      Math.floor(800 / expected.moves.length),
    ]);
    await activate(game, 'close');
    await game.load(game.save());
    expect([seen.ended, seen.questions.length]).to.deep.equal([1, 2]);
  });

  it('goes on when the element is put back, and then ends its worker', async () => {
    const game = await lost();
    const { parentNode } = game;
    await activate(game, 'review');
    game.remove();
    await game.load(new Blob()).catch(() => {});
    const terminate = Worker.prototype.terminate;
    let ended = 0;
    patch(Worker.prototype, 'terminate', {
      value() {
        terminate.call(this, ended++);
      },
    });
    parentNode.append(game);
    await until(() => textOf(game, 'accuracy').startsWith('Accuracy'));
    expect(ended).to.equal(1);
  });

  it('opens from the recent list, and leads back to it', async () => {
    const game = await lost();
    game.restart();
    await openFromMenu(game, 'recent');
    await openReview(game);
    expect(indexOf(game)).to.equal(expected.turningPoint);
    await activate(game, 'close');
    expect(!!part(game, 'recent-games')).to.equal(true);
  });

  it('is not offered for a game with no moves, nor on a bare board', async () => {
    const games = [await lost('controls="none"'), await fixture(tag('source="2 4 / 4 2"'))];
    for (const game of games) {
      expect(['over', 'review', 'watch'].map((name) => !!part(game, name))).to.eql([
        true,
        false,
        false,
      ]);
    }
  });

  for (const [how, isSetAside] of [
    ['on its card', false],
    ['from the list', true],
  ]) {
    it(`makes playing on assisted after a review ${how}, through reloads too`, async () => {
      await lost();
      let game = await reload(tag());
      if (isSetAside) {
        game.restart();
        game = await reload(tag());
        await openFromMenu(game, 'recent');
      }
      await openReview(game);
      game = await reload(tag());
      while (game.undo());
      playMoves(game, 1);
      expect([game.state.moves > 50, isAssisted(game)]).to.deep.equal([true, true]);
    });
  }

  it('leaves playing on unassisted where there was none', async () => {
    const game = await lost();
    game.undo();
    playMoves(game, 1);
    expect(isAssisted(game)).to.equal(false);
  });
});

describe('Play from here', () => {
  for (const [screen, open] of [
    ['review', openReview],
    ['replay', (game) => activate(game, 'watch').then(() => until(() => part(game, 'replay')))],
  ]) {
    it(`in a ${screen} starts an assisted game at that move, and keeps the old one`, async () => {
      let game = await lost();
      const [old, replay] = [game.state, readReplay(game.replay())];
      await open(game);
      await scrubTo(game, 40);
      await activate(game, 'play-from-here');
      const { cells, score } = replay.gameAfter(40);
      expect(game.state).to.deep.include({ status: 'playing', moves: 40, cells, score });
      expect([game.state.id === old.id, textOf(game, 'no-best')]).to.deep.equal([
        false,
        'No best score after “Play from here”.',
      ]);
      game = await reload(tag());
      while (game.state.score <= old.best) game.move(await game.hint());
      expect(verifyReplay(game.replay())).to.include({ assisted: true, score: game.state.score });
      expect(game.state.best).to.equal(old.best);
      expect((await listed(game, 'recent', 'recent-item')).join()).to.contain('Finished');
    });
  }

  it('deals other tiles each time, if asked to', async () => {
    let game = await lost();
    const cells = boardAt(game, 40);
    await openReview(game);
    await scrubTo(game, 40);
    await activate(game, 'new-tiles');
    const outcomes = new Set();
    for (let round = 0; round < 4; round++) {
      expect(game.state).to.deep.include({ cells, moves: 40 });
      playMoves(game, 10);
      outcomes.add(verifyReplay(game.replay()).cells.join());
      game = await reload(tag());
      await activate(game, 'retry');
    }
    expect(outcomes.size).to.be.above(1);
  });

  it('is assisted at once, and one undo takes it back', async () => {
    const game = await lost();
    const { state } = game;
    await openReview(game);
    await activate(game, 'all-moves');
    await activate(game, 'play-from-here');
    expect([isAssisted(game), game.undo(), game.state]).to.deep.equal([true, true, state]);
  });

  for (const rule of [
    'controls="score hint"',
    'undo-limit="0"',
    'move-limit="50"',
    'time-limit="900"',
  ]) {
    it(`is not offered with ${rule}`, async () => {
      const game = await lost(rule);
      await openReview(game);
      await activate(game, 'all-moves');
      expect(!!part(game, 'play-from-here')).to.equal(false);
      await game.watch(game.replay());
      await game.updateComplete;
      expect([!!part(game, 'replay'), !!part(game, 'play-from-here')]).to.eql([true, false]);
    });
  }

  it('takes somebody else’s replay only where the page’s rules allow it', async () => {
    const theirs = encodeReplay(move(newGame({ seed: 'theirs', width: 5 }), 'left'));
    const offered = [];
    for (const attributes of ['', 'seed="daily"', 'controls="undo"', 'four-chance="0"']) {
      const game = await fixture(`<game-2048 ${attributes}></game-2048>`);
      await game.watch(theirs);
      await game.updateComplete;
      offered.push(!!part(game, 'play-from-here'));
    }
    expect(offered).to.deep.equal([true, false, false, false]);
  });
});
