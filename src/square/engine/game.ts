import { directionIndex, type Direction } from '../../shared/core/direction.js';
import { nextRandom, randomValue, seedRandom, type RandomState } from '../../shared/core/random.js';
import {
  boardOf,
  BUTTON,
  canEnter,
  FLOOR,
  stepsOf,
  VOID,
  type Board,
  type Level,
} from './board.js';
import { looseTiles } from './crumble.js';

export interface Game extends Board {
  readonly level: Level;
  readonly seed: string;
  readonly status: 'playing' | 'won' | 'over';
  readonly turns: number;
  /** @internal Each enemy's next step, as an index into `DIRECTIONS`. */
  readonly plans: readonly number[];
  /** @internal The cell that fell in the last turn, or 0, which is never a tile. */
  readonly fell: number;
  /** @internal */
  readonly random: RandomState;
}

/** All that a history keeps of a turn: the direction's index, and the cell that fell. */
export type Turn = readonly [direction: number, fell: number];

type Draft = { -readonly [Field in keyof Game]: Game[Field] };

// Seeds and stored games depend on the order of these draws: never change it.
const draw = (game: Draft): number => randomValue((game.random = nextRandom(game.random)));

function planSteps(game: Draft): Game {
  game.plans = game.enemies.map(() => draw(game) % 4);
  return game;
}

export function seedFor(level: Level, seed?: string | number | null): string {
  return String(seed ?? level.seed ?? 'square');
}

export function newGame(level: Level, options: { seed?: string | number | null } = {}): Game {
  const seed = seedFor(level, options.seed);
  const random = seedRandom(seed);
  const board = boardOf(level);
  return planSteps({
    ...board,
    level,
    seed,
    random,
    status: 'playing',
    turns: 0,
    plans: [],
    fell: 0,
  });
}

/** Enemies go in turn, so one may take the cell that an earlier one has just left. */
function stepEnemies({ enemies, plans, tiles, stride, finish, doorsOpen }: Game): number[] {
  const steps = stepsOf(stride);
  const taken = new Set(enemies);
  return enemies.map((cell, index) => {
    const next = cell + steps[plans[index]];
    if (!canEnter(tiles[next], doorsOpen) || next === finish || taken.has(next)) return cell;
    taken.delete(cell);
    taken.add(next);
    return next;
  });
}

/** Plays a step that is allowed. It writes to `tiles`, and searches unless told what `fell`. */
function playTurn(before: Game, tiles: Uint8Array, direction: number, fell?: number): Game {
  const player = before.player + stepsOf(before.stride)[direction];
  const game: Draft = { ...before, tiles, player, turns: before.turns + 1, fell: 0 };
  if (player === game.finish) return { ...game, status: 'won' };
  if (game.enemies.includes(player)) return { ...game, status: 'over' };
  if (tiles[player] === BUTTON) {
    tiles[player] = FLOOR;
    game.doorsOpen = true;
  }
  game.enemies = stepEnemies(game);
  if (game.enemies.includes(player)) return { ...game, status: 'over' };
  const pick = draw(game);
  const loose = fell === undefined ? looseTiles(game) : [fell];
  game.fell = loose.length && loose[pick % loose.length];
  tiles[game.fell] = VOID;
  return planSteps(game);
}

/** The game one turn on, or the same object if the step is refused or the game has ended. */
export function move(game: Game, direction: Direction): Game {
  const index = directionIndex(direction);
  const tile = game.tiles[game.player + stepsOf(game.stride)[index]];
  if (game.status !== 'playing' || !canEnter(tile, game.doorsOpen)) return game;
  return playTurn(game, game.tiles.slice(), index);
}

/** The game after recorded turns. It makes one board and runs no search, so undo needs no copies. */
export function replay(level: Level, seed: string, history: readonly Turn[]): Game {
  return history.reduce(
    (game, [direction, fell]) => playTurn(game, game.tiles, direction, fell),
    newGame(level, { seed }),
  );
}
