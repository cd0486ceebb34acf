import { expect } from 'chai';
import { parseLevels, play } from '../../../src/sokoban/engine/index.js';
import { readSnapshot } from '../../../src/sokoban/engine/read-moves.js';
import { writeSok } from '../../../src/sokoban/engine/write-sok.js';
import { solve } from '../../../src/sokoban/solver/index.js';
import { corridor, fixtureText } from '../support.js';

const read = async (name) => parseLevels(await fixtureText(`habits/${name}`));
const each = ({ levels }, key) => levels.map((level) => level[key]);
const faultsOf = ({ problems }) => problems.map(({ reason, line }) => `${reason} ${line}`);
/** In `text`, `[]` stands for a board. */
const sketch = (text) => parseLevels(text.replaceAll('[]', () => corridor('#@$.#')));

describe('the titles and notes of a level file', () => {
  const titles = {
    'titles-below.xsb': ['Acorn', 'Beech', 'Cob'],
    'keys-above.txt': ['Acorn', 'Beech'],
    'notes-under-heading.txt': ['Level 7', 'Level 8'],
    'close-header.sok': ['Acorn', 'Beech'],
    'wall-in-title.sok': ['#12 (3)', '#13b'],
    'title-of-move-letters.sok': ['Acorn', 'Lull', ''],
    'notes-of-moves.sok': ['Acorn', ''],
    'odd-attributes.slc': ['big > small'],
  };
  for (const [name, expected] of Object.entries(titles)) {
    it(`give the titles in ${name}`, async () => {
      const collection = await read(name);
      expect([each(collection, 'title'), collection.problems]).to.eql([expected, []]);
    });
  }

  const layouts = [
    ['One\n[]\nTwo\n\n[]', 'One,Two'],
    ['One\n\n[]\nA note\n\nTwo\n\n[]\nAnother', 'One,Two'],
    ["; 1\n\n[]\n\n; 2\n'Nickname'\n\n[]", '1,2'],
    ['; About\n; these\n; 1\n[]\n~\n2\n[]', '1,2'],
    ['[]\n; 1\n[]\n; 2', '1,2'],
    ['About\n\n[]\n\n; 1\n\n[]\n\n; 2', '1,2'],
    ['[]\n; Alone', 'Alone'],
    ['Title: Alone\n\n[]', 'Alone'],
    ['Title: One\n\n[]\n\nTitle: Two\n\n[]', 'One,Two'],
    ['Title: All\nTitle: One\n[]\nTitle: Two\n[]', 'One,Two'],
    ['[]\n\nTitle: One\n\n[]\n\nTitle: Two', 'One,Two'],
    ['[]\nTitle: One\n[]\nTitle: Two', 'One,Two'],
    ['[]\nTitle: One\n\n[]\n\n[]\nTitle: Three', 'One,,Three'],
    ['One\nAuthor: Ana\n\n[]\n\nTwo\nAuthor: Bo\n\n[]', 'One,Two'],
    ['Level 1\n\nAuthor: Ana\n[]\n\nLevel 2\n\nAuthor: Bo\n[]', 'Level 1,Level 2'],
    ['L1\n[]\nL2\n[]', 'L1,L2'],
    ['[]\n-----\n[]', ','],
    ['# One #\n[]\n# Two #\n[]', '# One #,# Two #'],
    ['#######\n# All #\n#######\n\nA\n[]\n\nB\n[]', 'A,B'],
    ['[]\nComment:\nNever closed\n\nTwo\n[]\nComment:\n[]\nComment-End:', ',Two'],
  ];
  for (const [text, expected] of layouts) {
    it(`give the titles in ${JSON.stringify(text)}`, () => {
      const collection = sketch(text);
      expect([each(collection, 'title').join(), collection.problems]).to.eql([expected, []]);
    });
  }

  it('go to the board below when they touch it', async () => {
    expect(each(await read('keys-above.txt'), 'author')).to.eql(['Ana', 'Bo']);
    const [, level] = (await read('notes-under-heading.txt')).levels;
    expect(level).to.include({ author: 'Bo', comment: 'Walk first.' });
  });

  it('stay with the collection when they are its header', async () => {
    expect(await read('close-header.sok')).to.include({ title: 'Winter stores', author: 'Ana' });
    expect((await read('titles-below.xsb')).comment).to.contain('Three cupboards');
    expect((await read('odd-attributes.slc')).comment).to.equal('Nuts & bolts\nfor two');
  });

  it('stay with the moves that they follow', async () => {
    const [level] = (await read('notes-of-moves.sok')).levels;
    expect(level.author).to.equal('Ana');
    expect(level.moveLists).to.eql([
      { title: 'Shortest', lurd: 'R', comment: 'Author: Cy\nTitle: Mine' },
    ]);
    expect(each(await read('title-of-move-letters.sok'), 'moveLists').flat()).to.eql([]);
  });

  it('are shown without the :: lines, and downloaded with them', async () => {
    const collection = await read('many-notes.sok');
    expect(collection.comment).to.equal('Copyright 2026 Ana\n\nFor a rainy day.');
    expect(collection.levels[0].comment).to.equal('Date: 2026-01-02\n\nMind the wall:\n\n  #@#');
    const written = writeSok(collection);
    for (const kept of [':: Typed by Bo', ':: Too easy?', 'Solver: Cy', '[rr]L']) {
      expect(written).to.contain(kept);
    }
    expect(parseLevels(written)).to.eql(collection);
  });

  it('come through from SLC to a download', async () => {
    const written = writeSok(await read('odd-attributes.slc'));
    for (const kept of ['Author: Ana', 'Nuts & bolts', ':: Free to share']) {
      expect(written).to.contain(kept);
    }
  });

  it('name the collection’s author in a level that is copied alone', async () => {
    const levels = (await read('close-header.sok')).levels.slice(0, 1);
    expect(writeSok({ title: '', levels, problems: [] }).trim()).to.equal(
      `${corridor('#@$.#')}\nTitle: Acorn\nAuthor: Ana`,
    );
  });
});

describe('the boards and moves of a level file', () => {
  it('may have rows with no wall', async () => {
    expect(each(await read('empty-rows.sok'), 'height')).to.eql([6]);
    const [level] = (await read('ornaments.txt')).levels;
    expect([level.height, level.boxes.length]).to.eql([5, 5]);
  });

  it('may be quoted', async () => {
    expect((await read('quoted.txt')).levels[0].terrain).to.equal('-######  ##   ######');
  });

  it('may start the player in a doorway, which leads nowhere', async () => {
    const collection = await read('doorways.txt');
    expect(collection.levels).to.have.length(4);
    for (const [at, level] of collection.levels.entries()) {
      expect(play(level, 'ulrd'[at]).moves).to.equal(0);
      expect((await solve(level)).status).to.equal('solved');
    }
    expect(parseLevels(writeSok(collection))).to.eql(collection);
  });

  it('are open with any other gap', () => {
    const open = [corridor('  @$.#'), '#@ ##\n# $.#\n#####', '#@###\n# $. \n#####'];
    for (const text of open) expect(faultsOf(parseLevels(text))).to.eql(['not-enclosed 1']);
  });

  it('give one problem for a slip, at its line', async () => {
    const expected = ['unknown-character 3', 'unknown-character 7', 'no-boxes 10'];
    expect(faultsOf(await read('slips.txt'))).to.eql(expected);
  });

  it('are played up to the star', async () => {
    const [level] = (await read('star-in-moves.sok')).levels;
    const [{ lurd }] = level.moveLists;
    expect(play(level, lurd)).to.eql({ solved: false, moves: 1, pushes: 0 });
    expect(readSnapshot(lurd)).to.eql({ played: 'l', future: 'L' });
  });
});
