import { expect, fixture } from '@open-wc/testing';
import { activate, openFromMenu, part } from '../../support/dom.js';
import { dropFile } from '../../support/input.js';
import { until } from '../../support/mount.js';
import { playMoves } from '../../support/screens.js';

const TEXT = '2 . . .\r\n4 2 . .\r\n64 16 4 .\r\n256 128 32 8\r\n';
const CELLS = [2, 0, 0, 0, 4, 2, 0, 0, 64, 16, 4, 0, 256, 128, 32, 8];

async function paste(text, button, attributes = '') {
  const game = await fixture(`<game-2048 ${attributes}></game-2048>`);
  playMoves(game, 3);
  await openFromMenu(game, 'paste-position');
  part(game, 'field').value = text;
  await activate(game, button);
  return game;
}

describe('a board of the player’s own', () => {
  it('plays, and one undo brings their game back', async () => {
    const game = await paste(TEXT, 'play');
    expect([game.state.cells, game.undo(), game.state.moves]).to.eql([CELLS, true, 3]);
  });

  it('is rated', async () => {
    const game = await paste(TEXT, 'analyze');
    await until(() => part(game, 'rating-best'));
    expect(game.state.cells).to.eql(CELLS);
  });

  it('takes its ratings along when undo brings their game back', async () => {
    const game = await paste(TEXT, 'analyze');
    await until(() => part(game, 'rating-best'));
    game.undo();
    await game.updateComplete;
    expect([game.state.moves, !!part(game, 'rating')]).to.eql([3, false]);
    await openFromMenu(game, 'tools');
    expect(part(game, 'analyze').textContent).to.contain('Rate');
  });

  for (const [text, attributes, message] of [
    ['2 3\n4 8', '', '“3”'],
    ['2 .\n4 8', 'controls="menu"', '4×4'],
  ]) {
    it(`is refused with a word on ${message}, and stays in its field`, async () => {
      const game = await paste(text, 'play', attributes);
      expect(part(game, 'notice').textContent).to.contain(message);
      expect([part(game, 'field').value, game.state.moves]).to.eql([text, 3]);
    });
  }

  const utf16 = Uint16Array.from(`\ufeff${TEXT}`, (letter) => letter.charCodeAt(0));
  for (const [name, content] of Object.entries({ 'UTF-8': `\ufeff${TEXT}`, 'UTF-16': utf16 })) {
    it(`may be dropped as a file in ${name}`, async () => {
      const game = await fixture('<game-2048></game-2048>');
      dropFile(game, new File([content], 'board.txt'));
      await activate(game, 'play');
      expect(game.state.cells).to.eql(CELLS);
    });
  }

  for (const rule of ['seed="daily"', 'move-limit="9"', 'source="2 . / . ."']) {
    it(`is not offered with ${rule}`, async () => {
      const game = await fixture(`<game-2048 ${rule}></game-2048>`);
      await openFromMenu(game, 'tools');
      expect([!!part(game, 'copy-position'), !!part(game, 'paste-position')]).to.eql([true, false]);
    });
  }
});
