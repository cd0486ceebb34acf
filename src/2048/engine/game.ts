import { directionIndex, type Direction } from '../../shared/core/direction.js';
import {
  nextRandom,
  RANDOM_RANGE,
  randomToken,
  randomValue,
  resolveSeed,
  seedRandom,
  type RandomState,
} from '../../shared/core/random.js';
import { canMove, slide, type Size, type TilePath } from './board.js';
import { EMPTY_LOG, logMove, MAX_UNDO, type MoveLog } from './move-log.js';

export const DEFAULT_FOUR_CHANCE = 0.1;

/** Everything that undo restores. */
export interface Position {
  /** Face values by rows from the top, 0 for empty. */
  readonly cells: readonly number[];
  readonly score: number;
  readonly moves: number;
  /** @internal */
  readonly random: RandomState;
  /** @internal Moves since `start`; less than `moves` in a game that came from a file. */
  readonly step: number;
}

/** What the last action did to the tiles, for a view to animate. */
export interface Report {
  readonly paths: readonly TilePath[];
  /** Indexes of the tiles that appeared. */
  readonly spawned: readonly number[];
  readonly points: number;
}

export interface Game extends Position, Size {
  readonly seed: string;
  readonly fourChance: number;
  readonly over: boolean;
  /** How many times undo was used. */
  readonly undos: number;
  /** Whether a hint or autoplay was used. */
  readonly assisted: boolean;
  /** Whether the game was loaded from a save. */
  readonly fromSave: boolean;
  /** Present after a deal or a move. */
  readonly report?: Report;
  /** @internal Oldest first. */
  readonly past: readonly Position[];
  /** @internal What redo goes to, nearest last. */
  readonly future: readonly Position[];
  /** @internal The position that `log` starts from. */
  readonly start: Position;
  /** @internal */
  readonly log: MoveLog;
}

export interface GameOptions extends Partial<Size> {
  /** Any text; `daily` is the UTC date. Random if absent. */
  seed?: string | number | null;
  /** The chance, from 0 to 1, that a new tile is a 4. */
  fourChance?: number;
}

type Rules = Pick<Game, 'width' | 'height' | 'seed' | 'fourChance'>;

/** Puts a tile on a free cell of `cells`, which it changes. */
function spawn(cells: number[], random: RandomState, fourChance: number) {
  const forPlace = nextRandom(random);
  const forValue = nextRandom(forPlace);
  const freeCount = cells.reduce((count, value) => (value ? count : count + 1), 0);
  let skip = Math.floor((randomValue(forPlace) * freeCount) / RANDOM_RANGE);
  const index = cells.findIndex((value) => !value && skip-- === 0);
  cells[index] = randomValue(forValue) < fourChance * RANDOM_RANGE ? 4 : 2;
  return { index, random: forValue };
}

/** @internal */
export function positionIn({ cells, score, moves, random, step }: Position): Position {
  return { cells, score, moves, random, step };
}

/** A game that stands at `start`, with nothing played yet. */
export function gameAt(rules: Rules, start: Position): Game {
  return {
    ...rules,
    ...start,
    over: !canMove({ ...rules, ...start }),
    undos: 0,
    assisted: false,
    fromSave: false,
    past: [],
    future: [],
    start,
    log: EMPTY_LOG,
  };
}

/** Trusts its rules; `newGame` checks them first. */
export function deal(
  { width, height }: Size,
  fourChance: number,
  given: GameOptions['seed'],
): Game {
  const seed = resolveSeed(given) ?? randomToken();
  const cells = Array<number>(width * height).fill(0);
  const first = spawn(cells, seedRandom(seed), fourChance);
  const { index, random } = spawn(cells, first.random, fourChance);
  return {
    ...gameAt({ width, height, seed, fourChance }, { cells, score: 0, moves: 0, random, step: 0 }),
    report: { paths: [], spawned: [first.index, index], points: 0 },
  };
}

/** Plays a move. Returns the same object if nothing could slide that way. */
export function move(game: Game, direction: Direction, { undoLimit = MAX_UNDO } = {}): Game {
  const { cells, points, moved, paths } = slide(game, direction);
  if (!moved) return game;
  const { index, random } = spawn(cells, game.random, game.fourChance);
  const before = positionIn(game);
  const kept = Math.min(undoLimit, MAX_UNDO);
  return {
    ...game,
    cells,
    score: game.score + points,
    moves: game.moves + 1,
    random,
    step: game.step + 1,
    over: !canMove({ width: game.width, height: game.height, cells }),
    report: { paths, spawned: [index], points },
    past: kept > 0 ? [...game.past, before].slice(-kept) : [],
    future: [],
    // Undo may have gone back into a file's history, to before the old start.
    start: game.step ? game.start : before,
    log: logMove(game.log, game.step, directionIndex(direction)),
  };
}

function jumpTo(game: Game, position: Position): Game {
  const next = { ...game, ...position, report: undefined };
  return { ...next, over: !canMove(next) };
}

/** Takes back a move, random generator included. Returns the same object if there is none. */
export function undo(game: Game): Game {
  const previous = game.past.at(-1);
  if (!previous) return game;
  return {
    ...jumpTo(game, previous),
    past: game.past.slice(0, -1),
    future: [...game.future, positionIn(game)],
    undos: game.undos + 1,
  };
}

/** Reverses an undo. Returns the same object if there is none. */
export function redo(game: Game): Game {
  const next = game.future.at(-1);
  if (!next) return game;
  return {
    ...jumpTo(game, next),
    past: [...game.past, positionIn(game)],
    future: game.future.slice(0, -1),
  };
}
