// Whether the review's flags are real, what its accuracy means, and what a review and a risk cost.
// Usage: npm run bench:review [-- flags,accuracy,time,length,risk,moments [seed prefix]]
import { canMove, slide } from '../dist/2048/engine/board.js';
import { boardToText, encodeReplay } from '../dist/2048/engine/index.js';
import { readReplay } from '../dist/2048/engine/verify-replay.js';
import { bestMove, rateMoves, reviewGame } from '../dist/2048/hint/index.js';
import { playedMove } from '../dist/2048/hint/played-move.js';
import { createSearcher } from '../dist/2048/hint/questions.js';
import { RiskSearch } from '../dist/2048/hint/risk.js';
import { summarize } from '../dist/2048/hint/summary.js';
import { DIRECTIONS } from '../dist/shared/core/direction.js';
import { finish } from '../dist/shared/core/steps.js';
import { plainRisk } from '../test/support/plain-risk.js';
import { LearnedPlayer } from './lib/learned-2048.mjs';
import {
  cornerPlayer,
  greedyPlayer,
  masher,
  mixedPlayer,
  playOut,
  randomPlayer,
} from './lib/players-2048.mjs';
import { cpuMsOf, machine, meanOf, standardErrorOf, sumOf, verdict } from './lib/report.mjs';

/** The review's constants were chosen on the prefix `tuning`. */
const PREFIX = process.argv[3] ?? 'held-out';
const FOUR_CHANCE = 0.1;
/** By the side of the board, how many games each player plays. */
const GAMES = { 4: 16, 3: 5 };
/** By the side of the board, how many moves the checking player learns for. */
const TRAINING_MOVES = { 4: 1e8, 3: 1e7 };
const CHECK = { games: 1000, moves: 60 };
const CONFIRMING_GAP = 0.02;
const OPENING_MOVES = 30;
const OPENINGS = 100;
const LAST_MOVES = 40;
/** The moves that the widget rates and shows first. */
const FIRST_BATCH = 8;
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

const seeds = (length, prefix = PREFIX) =>
  Array.from({ length }, (_, index) => `${prefix}-${index}`);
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
    seeds(GAMES[side]).map((seed) =>
      reviewed(name, create(seed), { seed, width: side, height: side }),
    ),
  ));
}

function checkedFlags(side) {
  const checker = new LearnedPlayer(side, TRAINING_MOVES[side]);
  return gamesOn(side).flatMap(({ name, positions, moves, keyMoments }, game) =>
    moves.flatMap((move, index) => {
      if (!isFlag(move)) return [];
      const board = positions[index];
      const [played, best] = [move.direction, move.best].map((direction) =>
        checker.survival(board, direction, { ...CHECK, seed: `${board.cells} ${direction}` }),
      );
      const isKey = keyMoments.some((moment) => moment.index === index);
      return { ...move, name, game, board, isKey, gap: best - played };
    }),
  );
}

const confirmed = (list) => percents(list, ({ gap }) => gap >= CONFIRMING_GAP);

/** The flags of one game often share a position, so the error counts games and not flags. */
function withGameError(list, values) {
  const mean = meanOf(values);
  const residuals = new Map();
  list.forEach(({ game }, at) =>
    residuals.set(game, (residuals.get(game) ?? 0) + values[at] - mean),
  );
  return `${rounded(mean)} ± ${rounded(Math.hypot(...residuals.values()) / values.length)}`;
}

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
      '% confirmed': withGameError(list, confirmed(list)),
      'points shown': rounded(100 * meanOf(list.map((flag) => flag.bestChance - flag.chance))),
      'points checked': withGameError(
        list,
        list.map(({ gap }) => 100 * gap),
      ),
    })),
  );
}

function flags() {
  for (const side of [4, 3]) {
    const all = checkedFlags(side);
    printFlags(all);
    verdict(`% of flags confirmed on ${side}×${side}`, meanOf(confirmed(all)), { atLeast: 75 });
    if (side !== 4) continue;
    const openings = ['random', 'masher'].flatMap((name) =>
      seeds(OPENINGS, `${PREFIX}-opening`).map((seed) =>
        reviewed(name, PLAYERS[name](seed), { seed }, OPENING_MOVES),
      ),
    );
    const games = [...gamesOn(side), ...openings];
    const early = games.flatMap(({ moves }) => moves.slice(0, OPENING_MOVES).filter(isFlag));
    verdict(`flags in the first 30 moves of ${games.length} games`, early.length, { atMost: 0 });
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
  const byHint = seeds(4).map((seed) => reviewed('hint', bestMove, { seed }, 2000));
  const games = [...gamesOn(4), ...byHint];
  const fieldOf = (player, field) =>
    games.filter(({ name }) => name === player).map((game) => game[field]);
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
  verdict('players who score more than the last and are no more accurate', falls.length, {
    atMost: 0,
  });
  const [scores, accuracies] = ['score', 'accuracy'].map((field) =>
    games.map((game) => game[field]),
  );
  console.log(
    'rank correlation of score and accuracy:',
    rounded(rankCorrelation(scores, accuracies), 2),
  );
}

/** Rates the moves from `start` up to `end`, as the widget's worker does. */
function timeMoves(search, replay, start, end) {
  let rated;
  const ms = cpuMsOf(() => {
    const moves = Array.from({ length: end - start }, (_, at) => playedMove(replay, start + at));
    rated = finish(search({ type: 'review', moves }));
  });
  return { ms: Math.round(ms), rated };
}

/** From a new searcher: the last moves, and then the others. */
function timeReview(game) {
  const replay = readReplay(encodeReplay(game));
  const search = createSearcher();
  const split = replay.length - LAST_MOVES;
  const first = timeMoves(search, replay, replay.length - FIRST_BATCH, replay.length).ms;
  const last = first + timeMoves(search, replay, split, replay.length - FIRST_BATCH).ms;
  return { moves: replay.length, first, last, all: last + timeMoves(search, replay, 0, split).ms };
}

function timeLostGames() {
  // Lost games, since a tight board is the slowest to rate.
  const times = seeds(40)
    .map((seed) => playOut(PLAYERS['corner, 3% slips'](seed), { seed }).at(-1))
    .sort((a, b) => Math.abs(a.moves - 1000) - Math.abs(b.moves - 1000))
    .slice(0, 6)
    .map(timeReview);
  const [first, last, all] = ['first', 'last', 'all'].map((part) =>
    times.map((each) => each[part]),
  );
  console.table(times);
  console.log({ first: withError(first), last: withError(last), all: withError(all) });
  verdict('ms for the last 40 moves, at worst', Math.max(...last), { atMost: 1000 });
  verdict('ms for about 1,000 moves, at worst', Math.max(...all), { atMost: 5000 });
}

function timeLongGame() {
  const game = playOut(bestMove, { seed: 'review-long' }, 10_000).at(-1);
  const replay = readReplay(encodeReplay(game));
  const search = createSearcher();
  const thousands = Array.from({ length: 10 }, (_, at) =>
    timeMoves(search, replay, 1000 * at, 1000 * (at + 1)),
  );
  const times = thousands.map(({ ms }) => ms);
  console.log("ms for each thousand of the hint's 10,000 moves:", times.join(', '));
  console.log(
    'their accuracy:',
    summarize(
      thousands.flatMap(({ rated }) => rated),
      game,
    ).accuracy,
  );
  verdict('times as long for 10,000 as for the first 1,000', sumOf(times) / times[0], {
    atMost: 12,
  });
  // Later boards are tighter, so only the same boards show what the length itself costs.
  const alone = timeMoves(createSearcher(), replay, 9000, 10_000).ms;
  verdict('times as long for the last 1,000 after the others as alone', times.at(-1) / alone, {
    atMost: 1.2,
  });
}

/** Prints the key moments of a corner player's games, to be read. */
function moments() {
  for (const seed of seeds(10)) {
    const review = reviewed('corner', PLAYERS['corner, 3% slips'](seed), { seed });
    const { positions, score, accuracy, turningPoint, badLuck } = review;
    console.log(
      seed,
      JSON.stringify({ moves: positions.length - 1, score, accuracy, turningPoint, badLuck }),
    );
    for (const { index, direction, chance, best, bestChance, reason } of review.keyMoments) {
      const board = boardToText(positions[index]);
      console.log(`  ${index}: ${board}: ${direction} ${chance}, ${best} ${bestChance}, ${reason}`);
    }
  }
}

function searchRisks(board) {
  const search = new RiskSearch(board, FOUR_CHANCE);
  const risks = DIRECTIONS.map((direction) =>
    slide(board, direction).moved ? finish(search.steps(direction)) : null,
  );
  return { risks, slides: search.slides };
}

function risk() {
  const boards = seeds(8, 'review').flatMap((seed) =>
    playOut(greedyPlayer(seed), { seed }).slice(0, -1),
  );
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
const parts = { flags, accuracy, time: timeLostGames, length: timeLongGame, risk, moments };
for (const name of (process.argv[2] ?? 'flags,accuracy,time,length,risk').split(',')) parts[name]();
