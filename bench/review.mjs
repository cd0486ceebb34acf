// Whether the review's flags are real, what its accuracy means, and what a review and a risk cost.
// Usage: npm run bench:review [-- flags|accuracy|time|risk [seed prefix]]
import { canMove, slide } from '../dist/2048/engine/board.js';
import { encodeReplay } from '../dist/2048/engine/index.js';
import { readReplay } from '../dist/2048/engine/verify-replay.js';
import { bestMove, rateMoves, reviewGame } from '../dist/2048/hint/index.js';
import { playedMove } from '../dist/2048/hint/played-move.js';
import { createSearcher } from '../dist/2048/hint/questions.js';
import { RiskSearch } from '../dist/2048/hint/risk.js';
import { DIRECTIONS } from '../dist/shared/core/direction.js';
import { finish } from '../dist/shared/core/steps.js';
import { plainRisk } from '../test/support/plain-risk.js';
import { LearnedPlayer } from './lib/learned-2048.mjs';
import { cornerPlayer, greedyPlayer, masher, mixedPlayer, playOut, randomPlayer } from './lib/players-2048.mjs';
import { cpuMsOf, machine, meanOf, standardErrorOf, verdict } from './lib/report.mjs';

/** The review's constants were chosen on the prefix `tuning`. */
const PREFIX = process.argv[3] ?? 'held-out';
const FOUR_CHANCE = 0.1;
const GAMES = 20;
/** By the side of the board, how many moves the checking player learns for. */
const TRAINING_MOVES = { 4: 1e8, 3: 1e7 };
const CHECK = { games: 1000, moves: 60 };
const CONFIRMING_GAP = 0.02;
const OPENING_MOVES = 30;
const LAST_MOVES = 40;
/** The free cells of the slowest boards found by hill climbing. No other tile can merge. */
const SLOWEST_BOARDS = [
  { side: 4, free: [2, 6, 9, 11, 13, 14] },
  { side: 5, free: [0, 8, 13, 20, 22, 23] },
  { side: 8, free: [18, 22, 28, 30, 46, 57] },
];

const quickHint = (game) => bestMove(game, { budget: 2000 });
const PLAYERS = {
  random: randomPlayer,
  masher,
  'corner, 10% slips': (seed) => mixedPlayer(seed, 10, cornerPlayer()),
  'corner, 3% slips': (seed) => mixedPlayer(seed, 3, cornerPlayer()),
  'shallow search, 5% slips': (seed) => mixedPlayer(seed, 5, quickHint),
};

const seeds = (length, prefix = PREFIX) => Array.from({ length }, (_, index) => `${prefix}-${index}`);
const rounded = (value, digits = 1) => Number(value.toFixed(digits));
const withError = (values) => `${rounded(meanOf(values))} ± ${rounded(standardErrorOf(values))}`;
const percents = (list, holds) => list.map((each) => (holds(each) ? 100 : 0));
const isFlag = ({ grade }) => grade === 'mistake' || grade === 'blunder';

function reviewed(name, player, options, maxMoves) {
  const positions = playOut(player, options, maxMoves);
  const last = positions.at(-1);
  return { name, positions, score: last.score, ...reviewGame(encodeReplay(last)) };
}

const gamesBySide = {};
function gamesOn(side) {
  return (gamesBySide[side] ??= Object.entries(PLAYERS).flatMap(([name, create]) =>
    seeds(GAMES).map((seed) => reviewed(name, create(seed), { seed, width: side, height: side })),
  ));
}

function checkedFlags(side) {
  const checker = new LearnedPlayer(side, TRAINING_MOVES[side]);
  return gamesOn(side).flatMap(({ name, positions, moves, keyMoments }) =>
    moves.flatMap((move, index) => {
      if (!isFlag(move)) return [];
      const board = positions[index];
      const [played, best] = [move.direction, move.best].map((direction) =>
        checker.survival(board, direction, { ...CHECK, seed: `${board.cells} ${direction}` }),
      );
      const isKey = keyMoments.some((moment) => moment.index === index);
      return { ...move, name, board, index, isKey, gap: best - played };
    }),
  );
}

const confirmed = (list) => percents(list, ({ gap }) => gap >= CONFIRMING_GAP);

function printFlags(all) {
  const groups = {
    all,
    'key moments': all.filter(({ isKey }) => isKey),
    mistakes: all.filter(({ grade }) => grade === 'mistake'),
    blunders: all.filter(({ grade }) => grade === 'blunder'),
  };
  for (const flag of all) (groups[flag.name] ??= []).push(flag);
  for (const flag of all) (groups[flag.reason ?? 'no reason'] ??= []).push(flag);
  console.table(
    Object.entries(groups).map(([group, list]) => ({
      group,
      flags: list.length,
      '% confirmed': withError(confirmed(list)),
      'points shown': rounded(100 * meanOf(list.map((flag) => flag.bestChance - flag.chance))),
      'points checked': withError(list.map(({ gap }) => 100 * gap)),
    })),
  );
}

function flags() {
  for (const side of [4, 3]) {
    const all = checkedFlags(side);
    printFlags(all);
    verdict(`% of flags confirmed on ${side}×${side}`, meanOf(confirmed(all)), { atLeast: 75 });
    if (side !== 4) continue;
    const early = all.filter(({ index }) => index < OPENING_MOVES);
    verdict('flags in the first 30 moves', early.length, { atMost: 0 });
    const excused = percents(all, ({ board, direction }) => !isFlag(rateMoves(board)[direction]));
    verdict('% of flags that rateMoves calls good or best', meanOf(excused), { atMost: 10 });
  }
}

/** Each value's place in order. Equal values share the mean of their places. */
function placesOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function rankCorrelation(...lists) {
  const [xs, ys] = lists.map((list) => placesOf(list).map((at) => at - (list.length - 1) / 2));
  const product = (a, b) => meanOf(a.map((value, index) => value * b[index]));
  return product(xs, ys) / Math.sqrt(product(xs, xs) * product(ys, ys));
}

function accuracy() {
  const byHint = seeds(5).map((seed) => reviewed('hint', bestMove, { seed }, 2000));
  const games = [...gamesOn(4), ...byHint];
  const fieldOf = (player, field) => games.filter(({ name }) => name === player).map((game) => game[field]);
  const rows = [...Object.keys(PLAYERS), 'hint'].map((player) => ({
    player,
    score: Math.round(meanOf(fieldOf(player, 'score'))),
    accuracy: withError(fieldOf(player, 'accuracy')),
    'turning points': fieldOf(player, 'turningPoint').filter((index) => index !== null).length,
    'bad luck': fieldOf(player, 'badLuck').filter(Boolean).length,
  }));
  console.table(rows);
  const meanFor = (player) => meanOf(fieldOf(player, 'accuracy'));
  verdict('accuracy of random play', meanFor('random'), { atMost: 35 });
  verdict('accuracy of the masher', meanFor('masher'), { atMost: 55 });
  verdict('accuracy of the hint', meanFor('hint'), { atLeast: 95 });
  const means = rows.sort((a, b) => a.score - b.score).map(({ player }) => meanFor(player));
  const falls = means.filter((mean, index) => mean <= means[index - 1]);
  verdict('players who score more than the last and are no more accurate', falls.length, { atMost: 0 });
  const [scores, accuracies] = ['score', 'accuracy'].map((field) => games.map((game) => game[field]));
  console.log('rank correlation of score and accuracy:', rounded(rankCorrelation(scores, accuracies), 2));
}

/** As the widget's worker does it, from a new searcher: the last moves, and then the others. */
function timeReview(game) {
  const replay = readReplay(encodeReplay(game));
  const search = createSearcher();
  const rate = (start, end) => {
    const moves = Array.from({ length: end - start }, (_, at) => playedMove(replay, start + at));
    finish(search({ type: 'review', moves }));
  };
  const last = cpuMsOf(() => rate(replay.length - LAST_MOVES, replay.length));
  return { last, all: last + cpuMsOf(() => rate(0, replay.length - LAST_MOVES)) };
}

function time() {
  // Lost games, since a tight board is the slowest to rate.
  const times = seeds(100)
    .map((seed) => playOut(PLAYERS['corner, 3% slips'](seed), { seed }).at(-1))
    .sort((a, b) => Math.abs(a.moves - 1000) - Math.abs(b.moves - 1000))
    .slice(0, 8)
    .map((game) => ({ moves: game.moves, ...timeReview(game) }));
  const [last, all] = ['last', 'all'].map((part) => times.map((each) => Math.round(each[part])));
  console.log({ moves: String(times.map(({ moves }) => moves)), last: withError(last), all: withError(all) });
  verdict('ms for the last 40 moves, at worst', Math.max(...last), { atMost: 1000 });
  verdict('ms for about 1,000 moves, at worst', Math.max(...all), { atMost: 5000 });

  const positions = playOut(bestMove, { seed: 'review-long' }, 10_000);
  const [short, long] = [1000, 10_000].map((moves) => encodeReplay(positions[moves]));
  // The short game is timed before and after, as a machine's speed drifts.
  const [before, longMs, after] = [short, long, short].map((replay) => cpuMsOf(() => reviewGame(replay)));
  const shortMs = meanOf([before, after]);
  console.log("ms for the hint's first 1,000 and 10,000 moves:", Math.round(shortMs), Math.round(longMs));
  verdict('times as long for 10,000', longMs / shortMs, { atMost: 12 });
}

function searchRisks(board) {
  const search = new RiskSearch(board, FOUR_CHANCE);
  const risks = DIRECTIONS.map((direction) =>
    slide(board, direction).moved ? finish(search.steps(direction)) : null,
  );
  return { risks, slides: search.slides };
}

function risk() {
  const boards = seeds(8, 'review').flatMap((seed) => playOut(greedyPlayer(seed), { seed }).slice(0, -1));
  let plain, fast;
  const plainMs = cpuMsOf(() => {
    plain = boards.flatMap((board) =>
      DIRECTIONS.map((direction) => plainRisk({ slide, canMove }, board, direction, FOUR_CHANCE)),
    );
  });
  const fastMs = cpuMsOf(() => (fast = boards.flatMap((board) => searchRisks(board).risks)));
  console.log({
    positions: boards.length,
    'ms a position, plain recursion': rounded(plainMs / boards.length),
    'ms a position': rounded(fastMs / boards.length, 2),
  });
  const unequal = fast.filter((value, index) => Math.abs(value - plain[index]) > 1e-12);
  verdict('risks that differ from plain recursion', unequal.length, { atMost: 0 });
  verdict('times as fast as plain recursion', plainMs / fastMs, { atLeast: 10 });

  console.table(
    SLOWEST_BOARDS.map(({ side, free }) => {
      const cells = Array.from({ length: side * side }, (_, at) =>
        free.includes(at) ? 0 : 2 ** 31,
      );
      let slides;
      const ms = cpuMsOf(() => ({ slides } = searchRisks({ width: side, height: side, cells })));
      return { 'slowest board': `${side}×${side}`, slides, ms: Math.round(ms) };
    }),
  );
}

console.log(machine());
for (const [name, measure] of Object.entries({ flags, accuracy, time, risk })) {
  if ((process.argv[2] ?? name) === name) measure();
}
