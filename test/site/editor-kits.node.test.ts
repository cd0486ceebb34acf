import { expect } from 'chai';
import { KITS } from '../../demo/editor/kits/index.js';
import { paintableSheet } from '../../demo/editor/paintable-sheet.js';
import { erased, painted, resized } from '../../demo/editor/sheet.js';

function paint(kit, text, id, row, column) {
  const brush = kit.palette.find((each) => each.id === id);
  return kit.write(painted(kit.read(text), [{ row, column }], brush, kit.palette));
}

describe('the editor’s kits', () => {
  for (const kit of Object.values(KITS)) {
    it(`write ${kit.name}’s example and blank board back as they were`, () => {
      for (const text of [kit.example, kit.blank]) expect(kit.write(kit.read(text))).to.equal(text);
      expect(kit.check(kit.example, kit.read(kit.example))).to.equal(undefined);
    });

    it(`read every brush of ${kit.name} back where it was painted`, () => {
      for (const { id } of kit.palette)
        expect(kit.read(paint(kit, kit.blank, id, 1, 2)).rows[1][2]).to.eql([id]);
    });

    it(`keep the size of a ${kit.name} board with nothing on it`, () => {
      const { rows } = kit.read(kit.write(resized({ head: [], rows: [], tail: [] }, 5, 3)));
      expect(rows.map(({ length }) => length)).to.eql([5, 5, 5]);
    });
  }

  const { sokoban, square, runner, 2048: tiles } = KITS;

  it('keep each Sokoban box’s colour when another comes before it', () => {
    const text = paint(sokoban, sokoban.example, '$', 1, 1);
    expect(text).to.contain('boxorder: 0 1 2\ngoalorder: 2 1');
  });

  it('stand a piece on a goal, and move the one squirrel', () => {
    const text = paint(sokoban, '#####\n#@$.#\n#####', '@', 1, 3);
    expect(paint(sokoban, text, '.', 1, 2)).to.equal('#####\n# *+#\n#####');
    const left = erased(sokoban.read(text), [{ row: 1, column: 3 }], { id: '@' });
    expect(sokoban.write(left)).to.equal('#####\n# $.#\n#####');
  });

  it('leave the notes and the other levels of a collection alone', () => {
    const rest = '\nTitle: One\n\n#####\n#.$@#\n#####\nboxorder: 1\ngoalorder: 1';
    const text = paint(sokoban, `; By me\r\n5#|#@$.#|5#${rest}`, '#', 1, 3);
    expect(text).to.equal(`; By me\n#####\n#@$##\n#####${rest}`);
  });

  for (const [kind, text, head] of [
    ['runs on several lines', '5#\n#@$.#\n5#', []],
    ['a title after a wall', '# My level\n#####\n#@$.#\n#####', ['# My level']],
    ['a number after a wall', '#1\n#####\n#@$.#\n#####', ['#1']],
    ['letters for walls', 'WWWWW\nWpb.W\nWWWWW', []],
    ['letters for pieces', '#####\n#pb.#\n#####', []],
  ]) {
    it(`show the board that Sokoban plays, given ${kind}`, () => {
      expect(sokoban.read(text)).to.eql({ ...sokoban.read('#####\n#@$.#\n#####'), head });
    });
  }

  it('show a slip, and a half-typed row, in their place', () => {
    const { rows } = sokoban.read('#####\n#@x.#\n# x\n $');
    expect([rows.length, rows[1][2], rows[2][2]]).to.eql([4, ['x'], ['x']]);
  });

  it('have nothing to paint where a count is too large', () => {
    for (const text of ['300#', '99999#']) expect(paintableSheet(sokoban, text).rows).to.eql([]);
  });

  it('leave floor where a piece of Square is moved away or taken off', () => {
    expect(paint(square, '@e.F', '@', 0, 2)).to.equal('.e@F');
    const enemy = square.palette.find(({ id }) => id === 'e');
    const left = erased(square.read('@e.F'), [{ row: 0, column: 1 }], enemy);
    expect(square.write(left)).to.equal('@..F');
  });

  it('grow a map upward, and carry its ground on', () => {
    expect(runner.write(resized(runner.read('.F.\nbbb\n'), 5, 3, true))).to.equal(
      '.....\n.f...\nbbbbb',
    );
  });

  it('draw no row for the blank lines under a map', () => {
    expect(runner.write(runner.read('.f\nbb\n\n \n'))).to.equal('.f\nbb');
  });

  it('draw a position from a spreadsheet as the game reads it', () => {
    expect(paint(tiles, '2\t\n\t4', '8', 0, 1)).to.equal('2 8\n. 4');
  });
});
