import { expect } from 'chai';
import { KITS } from '../../demo/editor/kits/index.js';
import { erased, painted, widthOf } from '../../demo/editor/sheet.js';
import { linkedLevel, withLevel } from '../../demo/level-link.js';
import { decodeSave, parseBoard } from '../../src/2048/engine/index.js';
import { parseMap } from '../../src/runner/engine/index.js';
import { parseLevels as parseSokoban } from '../../src/sokoban/engine/index.js';
import { parseLevels as parseSquare } from '../../src/square/engine/index.js';
import { seeded } from '../sokoban/support.js';

const PARSERS = { 2048: parseBoard, sokoban: parseSokoban, square: parseSquare, runner: parseMap };

function isValid(kit, text) {
  try {
    return !kit.check(text, kit.read(text));
  } catch {
    return false;
  }
}

/** The valid levels that random strokes make of the kit's example, each with its text. */
function* paintings(kit) {
  const below = seeded(kit.name);
  let sheet = kit.read(kit.example);
  for (let count = 0; count < 100;) {
    const spot = () => [{ row: below(sheet.rows.length), column: below(widthOf(sheet)) }];
    let next = sheet;
    for (let strokes = 1 + below(3); strokes; strokes--) {
      const brush = kit.palette.at(below(kit.palette.length + 2));
      next = brush ? painted(next, spot(), brush, kit.palette) : erased(next, spot());
    }
    const text = kit.write(next);
    if (!isValid(kit, text)) continue;
    count++;
    yield { sheet: (sheet = next), text };
  }
}

function readDownload(kit, bytes) {
  if (kit.name !== '2048') return PARSERS[kit.name](bytes);
  const { width, height, cells } = decodeSave(bytes);
  return { width, height, cells };
}

describe('a level that is painted in the editor', () => {
  for (const kit of Object.values(KITS)) {
    it(`reads back from ${kit.name}’s text, link and download`, async () => {
      for (const { sheet, text } of paintings(kit)) {
        expect(kit.read(text), text).to.eql(sheet);
        expect(await linkedLevel(withLevel('https://games.example/', text))).to.eql({ text });
        const bytes = await new Blob([kit.fileOf(text).content]).arrayBuffer();
        expect(readDownload(kit, bytes), text).to.eql(PARSERS[kit.name](text));
      }
    });
  }
});
