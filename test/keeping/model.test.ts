// Two tabs and another device are used at random, with changing files, a full quota and wrong clocks.
// Every position that a move led to, and that no undo
// took back, must in the end lie on the way to a game that the player can reach from the menu.
import { expect, fixture } from '@open-wc/testing';
import fc from 'fast-check';
import { nextRandom, RANDOM_RANGE, randomValue, seedRandom } from '../../src/shared/core/random.js';
import { openFromMenu, part } from '../support/dom.js';
import { ROOM } from '../support/games/sokoban.js';
import { boardFile } from '../support/screens.js';
import { changeDevice, choose, openTab, rowsOf } from '../support/storage.js';

const DIRECTIONS = ['up', 'right', 'down', 'left'];
const RUNS = 8;

/** For the deals and the ids. */
function seeded(seed) {
  let state = seedRandom(seed);
  return () => randomValue((state = nextRandom(state))) / RANDOM_RANGE;
}

async function countOf(game, list, name) {
  await openFromMenu(game, list);
  while (part(game, 'more')) part(game, 'more').click();
  const { length } = rowsOf(game, name);
  part(game, 'back').click();
  await game.updateComplete;
  part(game, 'continue').click();
  return length;
}

const rowAt = (wanted) => (_, at) => at === wanted;

async function chooseAny(game, list, name, number) {
  const count = await countOf(game, list, name);
  if (count) await choose(game, list, name, rowAt(number % Math.min(count, 30)));
}

const roomFile = (number) => new Blob([`${ROOM}\n\n`.repeat(2 + (number % 2))]);

const KITS = {
  'game-2048': {
    markup: (more = '') => `<game-2048 width="6" height="6" ${more}></game-2048>`,
    /** The replay, without its count of undos. */
    position: (game) => game.replay().split('-').toSpliced(6, 1).join(),
    pageFile: (number) =>
      `${2 ** (1 + (number % 3))} . . . . . / ${'. . . . . . / '.repeat(4)}. . . . . .`,
    file: () => boardFile(6, 6, [2, ...Array(35).fill(0)]),
    browse: (game, number) => chooseAny(game, 'recent', 'recent-item', number),
    /** Choosing the oldest makes it the newest, so this goes through them all. */
    async *everyGame(newGame) {
      const game = await newGame();
      for (let left = await countOf(game, 'recent', 'recent-item'); left >= 0; left--) {
        yield game;
        await openFromMenu(game, 'recent');
        while (part(game, 'more')) part(game, 'more').click();
        rowsOf(game, 'recent-item').at(-1).click();
      }
      yield game;
    },
  },
  'game-sokoban': {
    markup: (more = '') => `<game-sokoban source="${ROOM}" ${more}></game-sokoban>`,
    pageFile: (number) => `${ROOM}\n\n`.repeat(1 + (number % 3)),
    position: ({ state }) => `${state.level} ${state.lurd}`,
    file: roomFile,
    browse: (game, number) =>
      chooseAny(
        game,
        ...[
          ['levels', 'level-button'],
          ['levels', 'other-game'],
          ['collections', 'collection'],
        ][number % 3],
        number >> 2,
      ),
    async *everyGame(newGame) {
      const collections = await countOf(await newGame(), 'collections', 'collection');
      for (let index = 0; index < collections; index++) {
        for (const name of ['level-button', 'other-game']) {
          for (let row = 0; ; row++) {
            const game = await newGame();
            await choose(game, 'collections', 'collection', rowAt(index));
            if (row >= (await countOf(game, 'levels', name))) break;
            await choose(game, 'levels', name, rowAt(row));
            // Until a move, undo would go back to the level before.
            if (DIRECTIONS.some((direction) => game.move(direction))) game.undo();
            do yield game;
            while (game.undo());
          }
        }
      }
    },
  },
};

const NAMES = [
  'move',
  'move',
  'move',
  'move',
  'undo',
  'restart',
  'load',
  'browse',
  'reload',
  'hide',
  'show',
  'sync',
  'syncOld',
  'changeFile',
  'fillQuota',
  'setClock',
];
const actions = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.nat(2), fc.nat(255)), {
  minLength: 80,
  maxLength: 80,
});

for (const [tag, { markup, position, pageFile, file, browse, everyGame }] of Object.entries(KITS)) {
  describe(`<${tag}> in two tabs and on another device`, () => {
    for (const [run, script] of fc.sample(actions, { seed: 13, numRuns: RUNS }).entries()) {
      it(`loses no game in random run ${run + 1}`, async () => {
        const places = [await openTab(tag), await openTab(tag), await openTab(tag)];
        const [first, , device] = places;
        for (const [index, { page }] of places.entries())
          page.Math.random = seeded(`${run} ${index}`);
        for (const place of places) await place.visit(markup(place === device ? 'no-storage' : ''));
        const [cameFrom, mustKeep, exports] = [new Map(), new Set(), []];

        // A tab that closes while storage is full has been told, and loses its last moves. So a reload makes room.
        const full = new Set();
        const stored = new Set();
        const skews = new Map();
        for (const place of places) {
          const { Date, Storage } = place.page;
          const [{ now }, { setItem }] = [Date, Storage.prototype];
          Date.now = () => now() + (skews.get(place) ?? 0);
          Storage.prototype.setItem = function (key, text) {
            if (full.has(place) && !stored.has(text))
              throw new DOMException('Full', 'QuotaExceededError');
            stored.add(text);
            setItem.call(this, key, text);
          };
        }
        const makeRoom = (place) => {
          full.delete(place);
          place.game.noCards = !place.game.noCards;
          return place.game.updateComplete;
        };

        const steps = {
          changeFile: ({ game }, number) =>
            Object.assign(game, { source: pageFile(number) }).updateComplete,
          fillQuota: (place) => full.add(place),
          setClock: (place, number) => skews.set(place, ((number % 3) - 1) * 365 * 86_400_000),
          move({ game }, number) {
            for (const direction of [number & 3, (number >> 2) & 3]) {
              const before = position(game);
              if (!game.move(DIRECTIONS[direction])) continue;
              cameFrom.set(position(game), before);
              mustKeep.add(position(game));
            }
          },
          undo({ game }) {
            const before = position(game);
            if (game.undo() && cameFrom.get(before) === position(game)) mustKeep.delete(before);
          },
          restart: ({ game }) => game.restart(),
          load: ({ game }, number) => game.load(file(number)),
          browse: ({ game }, number) => browse(game, number),
          reload: (place) => place !== device && makeRoom(place).then(place.reload),
          hide: (place) => place.hide(),
          show: (place) => place.show(),
          sync(place, number) {
            exports.push(places[number % 3].game.exportData());
            return place.game.importData(exports.at(-1));
          },
          syncOld: ({ game }, number) =>
            exports.length && game.importData(exports[number % exports.length]),
        };
        for (const [name, who, number] of script) {
          // A solved level's card covers the menu's button.
          if (places[who].game.state.status === 'won') places[who].game.restart();
          await steps[name](places[who], number);
        }

        for (const place of places) await makeRoom(place);
        await first.game.importData(device.game.exportData());
        for (const place of places) place.game.remove();
        const text = (await fixture(markup())).exportData();
        expect([mustKeep.size > 10, places.flatMap(({ errors }) => errors)]).to.eql([true, []]);
        const newGame = async () => {
          changeDevice();
          const game = await fixture(markup('no-storage'));
          await game.importData(text);
          if (game.state.status === 'won') game.restart();
          return game;
        };
        for await (const game of everyGame(newGame)) {
          for (let at = position(game); at; at = cameFrom.get(at)) mustKeep.delete(at);
        }
        expect([...mustKeep]).to.deep.equal([]);
      });
    }
  });
}
