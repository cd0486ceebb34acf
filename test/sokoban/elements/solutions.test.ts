import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { activate, deepAll, openFromMenu, part } from '../../support/dom.js';
import { patch, until } from '../../support/mount.js';
import { corridor } from '../support.js';

const LEVEL = corridor('#-@$.#');
const TWO_LEVELS = `${LEVEL}\n\n${corridor('#@-$.#')}`;

async function mountWith(text, attributes = '') {
  const game = await fixture(`<game-sokoban ${attributes}></game-sokoban>`);
  await game.load(new Blob([text]));
  await game.updateComplete;
  return game;
}

function playFromStart(game, ...directions) {
  game.restart();
  for (const direction of directions) game.move(direction);
}

function paste(field, text) {
  const event = new Event('paste', { bubbles: true, cancelable: true });
  field.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
}

describe('the player’s best solution', () => {
  it('is the one with the fewest moves, and plays back after a reload', async () => {
    const first = await mountWith(TWO_LEVELS);
    playFromStart(first, 'left', 'right', 'left', 'right', 'right');
    playFromStart(first, 'left', 'right', 'right');
    playFromStart(first, 'left', 'right', 'left', 'right', 'right');
    first.restart();
    fixtureCleanup();
    const game = await fixture('<game-sokoban></game-sokoban>');
    await openFromMenu(game, 'saves', 'play-best');
    await until(() => game.state.status === 'won');
    expect(game.state.lurd).to.equal('lrR');
  });

  it('opens as it was stored in version 2, with the mark of a level that was helped', async () => {
    const records = await (await fetch('/test/fixtures/sokoban/finishes-v2.json')).json();
    Object.assign(localStorage, records);
    const game = await mountWith(TWO_LEVELS, 'level="1"');
    await openFromMenu(game, 'saves', 'play-best');
    await until(() => game.state.status === 'won');
    expect(game.state.lurd).to.equal('lrR');
    await openFromMenu(game, 'levels');
    const isHelped = (button) => button.part.contains('helped');
    expect(deepAll(game, '[part~=level-button]').map(isHelped)).to.eql([false, true]);
  });

  it('marks its level solved wherever the download is opened', async () => {
    const home = await mountWith(TWO_LEVELS);
    playFromStart(home, 'left', 'right', 'right');
    home.level = 2;
    const download = await home.save().text();
    expect(download).to.contain('Best solution (tile-arcade)\nlrR');
    const away = await mountWith(download, 'no-storage');
    away.level = 1;
    expect(away.state).to.deep.include({ solvedCount: 1, best: { moves: 3, pushes: 1 } });
  });

  const others = {
    'has another title': 'Solution\nR',
    'does not solve the level': 'Best solution (tile-arcade)\nlr',
  };
  for (const [fault, list] of Object.entries(others)) {
    it(`is not a list in a file that ${fault}`, async () => {
      expect((await mountWith(`${LEVEL}\n\n${list}`)).state.solvedCount).to.equal(0);
    });
  }
});

describe('a level finished with help', () => {
  it('opens the next, is marked so, and sets no best, even after a reload', async () => {
    const first = await fixture('<game-sokoban></game-sokoban>');
    await first.hint();
    await activate(first, 'play');
    await until(() => part(first, 'helped'));
    fixtureCleanup();
    const game = await fixture('<game-sokoban></game-sokoban>');
    expect(game.state).to.include({ status: 'won', best: null, solvedCount: 0 });
    await openFromMenu(game, 'levels');
    const buttons = deepAll(game, '[part~=level-button]');
    expect(buttons.filter(({ part }) => part.contains('helped'))).to.have.length(1);
    expect(buttons.filter(({ disabled }) => !disabled)).to.have.length(2);
  });

  it('sets a best once the player has solved it alone', async () => {
    const game = await mountWith(`${LEVEL}\n\nSolution\nR`);
    await openFromMenu(game, 'saves', 'play');
    await until(() => game.state.status === 'won');
    expect(game.state.best).to.equal(null);
    playFromStart(game, 'left', 'right', 'right');
    expect(game.state.best).to.deep.equal({ moves: 3, pushes: 1 });
  });
});

describe('Sokoban’s text field', () => {
  it('names the first move that fails, and changes nothing', async () => {
    const game = await mountWith(LEVEL);
    game.move('left');
    await openFromMenu(game, 'saves');
    const before = game.state;
    paste(part(game, 'field'), 'lruR');
    expect(part(game, 'field').value).to.equal('lruR');
    await activate(game, 'play');
    expect(part(game, 'notice').textContent).to.contain('Move 3 (Up) is blocked');
    expect(game.state).to.deep.equal(before);
  });

  it('opens a pasted level, which is what “Copy level” gives', async () => {
    let copied;
    patch(navigator, 'clipboard', { value: { writeText: async (text) => (copied = text) } });
    const game = await mountWith(`${TWO_LEVELS}\nTitle: Second\n\nSolution\nrR`);
    game.level = 2;
    await openFromMenu(game, 'saves', 'copy-level');
    expect(copied).to.contain('#@').and.not.contain('rR');
    paste(part(game, 'field'), copied);
    await until(() => game.state.levelCount === 1);
    expect(game.state.title).to.equal('Second');
  });
});

describe('what a file says about a level', () => {
  it('has a screen for its comments and its collection’s, which stay text', async () => {
    const notes =
      'Title: Pantry\nAuthor: A squirrel\nComment:\nMind <b>the</b> door.\nComment-End:';
    const game = await mountWith(`Collection: Autumn\nFree to share.\n\n${LEVEL}\n${notes}`);
    await openFromMenu(game, 'about');
    const words = part(game, 'about-level').textContent.replace(/\s+/g, ' ');
    expect(words).to.contain('Pantry By A squirrel Mind <b>the</b> door. Autumn Free to share.');
  });

  it('is named in a caption', async () => {
    const game = await mountWith(`${LEVEL}\nTitle: Pantry\nAuthor: A squirrel`);
    // A newcomer is told how to play instead.
    game.move('left');
    game.restart();
    await game.updateComplete;
    expect(part(game, 'level-title').textContent).to.contain('Pantry · A squirrel');
  });
});
