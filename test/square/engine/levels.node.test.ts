import { expect } from 'chai';
import { nextRandom, randomValue } from '../../../src/shared/core/random.js';
import { dailyLevel } from '../../../src/square/engine/daily.js';
import { findWin, move, newGame, parseLevels, toText } from '../../../src/square/engine/index.js';
import { LEVELS } from '../../../src/square/engine/levels.js';
import { findRoute } from '../../../src/square/engine/route.js';
import { fetchFixture } from '../../support/fetch-fixture.js';
import { walkStraight } from '../reference.js';

const fixture = (name) => fetchFixture(`square/${name}`);
const SAMPLE = await (await fixture('levels.txt')).text();
const PINNED = await (await fixture('pinned-v1.json')).json();
const endOf = (game) => findWin(game).reduce(move, game);

describe('Square’s own levels', () => {
  it('are valid as written, within the limits, and won by findWin', () => {
    expect(LEVELS.length).to.be.at.least(12);
    for (const level of LEVELS) {
      const game = newGame(level);
      expect(parseLevels(toText(game)).levels[0].rows).to.deep.equal(level.rows);
      expect(Math.max(level.width, level.height)).to.be.at.most(20);
      expect(game.enemies.length).to.be.at.most(21);
      expect(endOf(game).status).to.equal('won');
    }
  });

  it('catch a player who walks straight, from the second on', () => {
    const ends = LEVELS.map((level) => walkStraight(newGame(level), { move, findRoute }).status);
    expect(ends).to.deep.equal(['won', ...Array(LEVELS.length - 1).fill('over')]);
  });

  it('give the pinned games and daily boards', () => {
    expect([PINNED.games.length, PINNED.days.length]).to.deep.equal([14, 3]);
    for (const { level, directions, board } of PINNED.games) {
      const game = directions.split(' ').reduce(move, newGame(LEVELS[level - 1]));
      expect([game.status, toText(game)]).to.deep.equal(['won', board]);
    }
    for (const { date, board } of PINNED.days) {
      expect(toText(newGame(dailyLevel(date)))).to.equal(board);
    }
  });

  it('include a different winnable board for each day', () => {
    const days = Array.from({ length: 20 }, (_, day) => dailyLevel(`2027-01-${day + 10}`));
    expect(new Set(days.map(({ rows }) => rows.join())).size).to.equal(20);
    for (const level of days) expect(endOf(newGame(level)).status).to.equal('won');
  });
});

describe('Square’s level text', () => {
  const units = (text) => [...text].map((character) => character.charCodeAt(0));
  const forms = {
    'CRLF and a byte-order mark': new TextEncoder().encode(
      `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`,
    ),
    'UTF-16': Uint16Array.from(units(`\ufeff${SAMPLE}`)).buffer,
    'Windows-1252': Uint8Array.from(units(SAMPLE)),
    'doubled carriage returns': SAMPLE.replaceAll('\n', '\r\r\n'),
    'carriage returns alone': SAMPLE.replaceAll('\n', '\r'),
    'no-break spaces': SAMPLE.replaceAll(' ', '\u00a0'),
    'trailing blanks': SAMPLE.replaceAll('\n', ' \t\n'),
  };
  for (const [name, form] of Object.entries(forms)) {
    it(`reads the same with ${name}`, () => {
      const { levels } = parseLevels(form);
      expect(levels.map(({ title }) => title)).to.deep.equal(['The gate', 'Café corner']);
      expect(levels).to.deep.equal(parseLevels(SAMPLE).levels);
    });
  }

  const faults = [
    ['@.\n.#F', 'unknown-character', 4, 2],
    ['..F', 'no-player', 3, 1],
    ['@.@F', 'second-player', 3, 3],
    ['@..', 'no-finish', 3, 1],
    ['@F\n.F', 'second-finish', 4, 2],
    ['@. F', 'unreachable', 3, 4],
    ['@DBF', 'unreachable', 3, 4],
  ];
  for (const [text, reason, line, column] of faults) {
    it(`reports ${JSON.stringify(text)} as ${reason}, and loads the rest`, () => {
      const { levels, problems } = parseLevels(`@F\n\n${text}\n\n@.F`);
      expect([levels.length, problems.length]).to.deep.equal([2, 1]);
      expect(problems[0]).to.include({ reason, line, column });
    });
  }

  it('drops islands, and keeps every other cell in its place', () => {
    expect(toText(newGame(parseLevels('e.\n   @F .').levels[0]))).to.equal('\n   @F');
  });

  it('answers every damaged file with playable levels and placed problems', () => {
    let state = 1;
    const below = (count) => randomValue((state = nextRandom(state))) % count;
    const junk = [...'@F.eBD ;\n\r\t\u00a0\ufeff🌰'];
    let read = 0;
    for (let round = 0; round < 1000; round++) {
      let text = SAMPLE;
      for (let edits = 1 + below(5); edits; edits--) {
        const at = below(text.length);
        text = text.slice(0, at) + junk[below(junk.length)] + text.slice(at + below(3));
      }
      const { levels, problems } = parseLevels(text);
      const lineCount = text.split(/[\r\n]/).length;
      for (const { line } of problems) expect(line, text).to.be.within(1, lineCount);
      for (const level of levels) {
        const again = parseLevels(toText(newGame(level)));
        expect([again.levels.length, again.problems], text).to.eql([1, []]);
        // The rows of an island that was dropped are blank, and so are no part of the text.
        expect(again.levels[0].rows, text).to.eql(level.rows.filter(Boolean));
        read++;
      }
    }
    expect(read).to.be.above(500);
  });

  it('refuses no level, and anything past the limits', () => {
    const refused = [
      ['; Only a title', 'bad-level'],
      [`${'.'.repeat(513)}\n`.repeat(512), 'too-large'],
      [new Uint8Array(8 * 2 ** 20 + 1), 'too-large'],
      ['@F\n\n'.repeat(50_001), 'too-large'],
      ['.\n\n'.repeat(10_001), 'too-large'],
      [`@F${'\r'.repeat(400_000)}`, 'too-large'],
      [`${'.'.repeat(512)}\n${'.\n'.repeat(511)}\n`.repeat(33), 'too-large'],
    ];
    for (const [input, code] of refused) {
      expect(() => parseLevels(input))
        .to.throw()
        .with.property('code', code);
    }
  });
});
