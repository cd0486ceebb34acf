import { expect, fixture } from '@open-wc/testing';
import { boardToText, verifyReplay } from '../../../src/2048/engine/index.js';
import { rateMoves } from '../../../src/2048/hint/index.js';
import { announcement } from '../../support/accessibility.js';
import { deepAll, openFromMenu, part } from '../../support/dom.js';
import { until } from '../../support/mount.js';
import { playMoves, RISKY } from '../../support/screens.js';
import { reload } from '../../support/storage.js';

const SOURCE = boardToText({ width: 4, height: 4, cells: RISKY });
const tag = (more = '') => `<game-2048 source="${SOURCE}" ${more}></game-2048>`;
const isAssisted = (game) => verifyReplay(game.replay()).assisted;
const chipsOf = (game) => deepAll(game, '[part~=rating]');

describe('analyze()', () => {
  it('gives rateMoves of the board, and shows and announces all four until it changes', async () => {
    const game = await fixture(tag('four-chance="0.5"'));
    const ratings = await game.analyze();
    expect(ratings).to.deep.equal(rateMoves(game.state, { fourChance: 0.5 }));
    await game.updateComplete;
    expect(chipsOf(game)).to.have.length(4);
    for (const chip of chipsOf(game)) {
      const { direction } = chip.dataset;
      const { grade, chance } = ratings[direction];
      const percent = `${Math.round(chance * 100)}%`;
      expect(chip.part.contains(`rating-${grade}`)).to.equal(true);
      expect(chip.textContent.toLowerCase()).to.contain(grade).and.contain(percent);
      expect(announcement(game).toLowerCase()).to.contain(`${direction}: ${grade}`);
    }
    playMoves(game, 1);
    await game.updateComplete;
    expect([chipsOf(game), isAssisted(game)]).to.deep.equal([[], true]);
  });

  it('leaves room on the board for a hint’s arrows', async () => {
    const game = await fixture(tag());
    await game.analyze();
    await game.hint();
    await game.updateComplete;
    expect([chipsOf(game).length, !!part(game, 'arrow')]).to.deep.equal([4, true]);
  });

  it('gives null, and is no help, if the board changes first', async () => {
    const game = await fixture(tag());
    const answer = game.analyze();
    playMoves(game, 1);
    expect([await answer, isAssisted(game)]).to.deep.equal([null, false]);
  });

  it('gives four nulls for a stuck board', async () => {
    const game = await fixture('<game-2048 source="2 4 / 4 2"></game-2048>');
    expect(await game.analyze()).to.eql({ up: null, right: null, down: null, left: null });
  });

  it('and hint() both answer when they are asked at once', async () => {
    const game = await fixture(tag());
    const [best, ratings] = await Promise.all([game.hint(), game.analyze()]);
    expect(ratings[best].grade).to.equal('best');
  });

  it('stays on record through a reload that no move came before', async () => {
    playMoves(await fixture(tag()), 1);
    await (await reload(tag())).analyze();
    expect(isAssisted(await reload(tag()))).to.equal(true);
  });

  it('works where the page hides the hint, and the player has no way to it', async () => {
    const game = await fixture(tag('controls="menu"'));
    await openFromMenu(game, 'tools');
    expect([!!part(game, 'analyze'), !!part(game, 'review')]).to.deep.equal([false, false]);
    expect(await game.analyze()).to.deep.equal(rateMoves(game.state));
  });
});

describe('the menu’s ratings', () => {
  it('follow each move, until they are turned off', async () => {
    const game = await fixture('<game-2048></game-2048>');
    await openFromMenu(game, 'analyze');
    for (let round = 0; round < 3; round++) {
      await until(() => part(game, 'rating-best'));
      game.move(part(game, 'rating-best').dataset.direction);
      await game.updateComplete;
    }
    await openFromMenu(game, 'analyze');
    await game.hint();
    await game.updateComplete;
    expect([game.state.moves, chipsOf(game).length]).to.deep.equal([3, 0]);
  });

  it('do not make the next game assisted', async () => {
    const game = await fixture('<game-2048></game-2048>');
    await openFromMenu(game, 'analyze');
    await until(() => part(game, 'rating'));
    game.restart();
    playMoves(game, 1);
    await openFromMenu(game, 'tools');
    expect([part(game, 'analyze').textContent.includes('Rate moves'), isAssisted(game)]).to.eql([
      true,
      false,
    ]);
  });
});
