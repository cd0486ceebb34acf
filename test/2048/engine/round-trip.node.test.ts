import { expect } from 'chai';
import fc from 'fast-check';
import * as engine from '../../../src/2048/engine/index.js';
import { boards, check, games } from './arbitraries.js';

const { boardToText, decodeSave, encodeSave, gameFromSave, parseBoard, saveFromGame } = engine;
const layouts = fc.constantFrom('standard', 'desktop');

describe('what 2048 writes', () => {
  it('reads back from a file in either layout, which is then written the same', () => {
    check(games, layouts, (game, layout) => {
      const save = saveFromGame(game, layout);
      const read = decodeSave(encodeSave(save));
      expect(read).to.eql(save);
      expect(saveFromGame(gameFromSave(read), layout)).to.eql(save);
    });
  });

  it('reads back from a file and from text, whatever the tiles', () => {
    check(
      boards.filter(({ cells }) => cells.some(Boolean)),
      layouts,
      fc.nat(),
      (board, layout, score) => {
        const save = { ...board, layout, score, moves: score >>> 3, undo: [board.cells] };
        expect(decodeSave(encodeSave(save))).to.eql(save);
        expect(parseBoard(boardToText(board))).to.eql(board);
      },
    );
  });
});
