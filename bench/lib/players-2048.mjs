// Players of 2048 to measure against. Each is a function from a game to a direction.
import { move, newGame, slide } from '../../dist/2048/engine/index.js';
import { bestMove } from '../../dist/2048/hint/index.js';
import { DIRECTIONS } from '../../dist/shared/core/direction.js';
import { nextRandom, randomValue, seedRandom } from '../../dist/shared/core/random.js';

export function dice(seed) {
  const random = Uint32Array.of(seedRandom(seed));
  return (sides) => randomValue((random[0] = nextRandom(random[0]))) % sides;
}

const legalMoves = (game) =>
  DIRECTIONS.map((direction) => ({ direction, ...slide(game, direction) })).filter(
    ({ moved }) => moved,
  );

export function randomPlayer(seed) {
  const roll = dice(`player ${seed}`);
  return (game) => {
    const moves = legalMoves(game);
    return moves[roll(moves.length)].direction;
  };
}

/** Takes the move that scores most. */
export function greedyPlayer(seed) {
  const roll = dice(`player ${seed}`);
  return (game) => {
    const moves = legalMoves(game);
    const most = Math.max(...moves.map(({ points }) => points));
    const richest = moves.filter(({ points }) => points === most);
    return richest[roll(richest.length)].direction;
  };
}

/** Presses left and down by turns, and another key only when both are blocked. */
export function masher() {
  return (game) => {
    const keys = game.moves % 2 ? ['left', 'down'] : ['down', 'left'];
    return [...keys, 'right', 'up'].find((direction) => slide(game, direction).moved);
  };
}

/** The worth of a board whose tiles should fall along a snake from the bottom left corner. */
function snakeWorth({ width, height }, cells) {
  return cells.reduce((worth, value, cell) => {
    const [row, column] = [height - 1 - Math.floor(cell / width), cell % width];
    return worth + value * 0.5 ** (row * width + (row % 2 ? width - 1 - column : column));
  }, 0);
}

/** Plays as people are taught to: it builds a snake from one corner, and thinks two slides ahead. */
export function cornerPlayer() {
  const worthOf = (game, cells) =>
    snakeWorth(game, cells) + 2 * cells.filter((value) => !value).length;
  return (game) => {
    const moves = legalMoves(game);
    const worths = moves.map(({ cells }) => {
      const outcomes = cells.flatMap((value, cell) => {
        if (value) return [];
        const replies = legalMoves({ ...game, cells: cells.with(cell, 2) });
        return Math.max(0, ...replies.map((reply) => worthOf(game, reply.cells)));
      });
      return outcomes.reduce((total, worth) => total + worth) / outcomes.length;
    });
    return moves[worths.indexOf(Math.max(...worths))].direction;
  };
}

/** Follows `player`, but for `percent` of its moves, which are random. */
export function mixedPlayer(seed, percent, player = bestMove) {
  const roll = dice(`mix ${seed}`);
  const random = randomPlayer(seed);
  return (game) => (roll(100) < percent ? random(game) : player(game));
}

/** Every position of a game, from the deal to its end or to `maxMoves`. */
export function playOut(player, options, maxMoves = Infinity) {
  const positions = [newGame(options)];
  for (let [game] = positions; !game.over && game.moves < maxMoves;) {
    positions.push((game = move(game, player(game))));
  }
  return positions;
}
