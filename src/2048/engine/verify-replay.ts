import { DIRECTIONS } from '../../shared/core/direction.js';
import { ArcadeError } from '../../shared/core/error.js';
import { directionAt, MOVES_PER_CHARACTER } from '../../shared/core/packed-moves.js';
import { RANDOM_RANGE } from '../../shared/core/random.js';
import { isCell, isCount, isSize } from './checks.js';
import { encodeReplay, REPLAY_VERSION } from './encode-replay.js';
import { deal, gameAt, move, type Game } from './game.js';

/** About 1.2 million moves. */
const MAX_REPLAY_LENGTH = 400_000;
const FIELD_COUNT = 9;

export type ReplayResult = Pick<
  Game,
  | 'seed'
  | 'width'
  | 'height'
  | 'fourChance'
  | 'score'
  | 'moves'
  | 'cells'
  | 'over'
  | 'undos'
  | 'assisted'
  | 'fromSave'
>;

/** A replay that has been checked from start to end. */
export interface Replay {
  /** How many moves it holds. */
  readonly length: number;
  /** The game after that many of them. */
  gameAfter(step: number): Game;
}

/** A game is kept this often, so that seeking never plays far. */
const CHECKPOINT_GAP = 256;

function check(holds: boolean): asserts holds {
  if (holds) return;
  throw new ArcadeError('bad-replay', 'This replay is cut short or damaged. Copy all of it again.');
}

function unescapeField(field: string): string {
  return field.replace(/_([a-z\d]+)_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 36)),
  );
}

function startOf(rules: Parameters<typeof gameAt>[0], field: string): Game {
  if (!field) return deal(rules, rules.fourChance, rules.seed);
  const [score, moves, random, ...ranks] = field.split('x').map(Number);
  const cells = ranks.map((rank) => rank && 2 ** rank);
  check(cells.length === rules.width * rules.height && cells.every(isCell));
  check([score, moves, random].every(isCount) && random < RANDOM_RANGE);
  return { ...gameAt(rules, { cells, score, moves, random, step: 0 }), fromSave: true };
}

export function readReplay(given: string): Replay {
  check(typeof given === 'string');
  if (given.length > MAX_REPLAY_LENGTH) {
    throw new ArcadeError('too-large', 'This replay is too long to check.');
  }
  // Pasting it, or keeping it in a file, adds white space.
  const text = given.trim();
  const raw = text.split('-', FIELD_COUNT);
  check(raw.length === FIELD_COUNT);
  const packed = text.slice(raw.join('-').length + 1);
  const fields = raw.map(unescapeField);
  const [version, width, height, fourChance, , length, undos, assisted] = fields.map(Number);
  const [seed, start] = [fields[4], fields[8]];
  check(version === REPLAY_VERSION && isSize(width) && isSize(height));
  check(fourChance >= 0 && fourChance <= 1 && seed !== '' && seed !== 'daily');
  check(
    [length, undos].every(isCount) && packed.length === Math.ceil(length / MOVES_PER_CHARACTER),
  );

  const playNext = (game: Game) => {
    const next = move(game, DIRECTIONS[directionAt(packed, game.step)], { undoLimit: 0 });
    check(next !== game);
    return next;
  };
  let game = {
    ...startOf({ width, height, fourChance, seed }, start),
    undos,
    assisted: !!assisted,
  };
  const checkpoints = [game];
  while (game.step < length) {
    game = playNext(game);
    if (game.step % CHECKPOINT_GAP === 0) checkpoints.push(game);
  }
  // One game has one spelling, so nothing stray can hide in the text.
  check(encodeReplay(game) === text);

  return {
    length,
    gameAfter(step) {
      const checkpoint = checkpoints[Math.floor(step / CHECKPOINT_GAP)];
      if (game.step > step || game.step < checkpoint.step) game = checkpoint;
      while (game.step < step) game = playNext(game);
      return game;
    },
  };
}

/** Plays a replay again and returns its result, or throws an `ArcadeError`. */
export function verifyReplay(text: string): ReplayResult {
  const replay = readReplay(text);
  const game = replay.gameAfter(replay.length);
  const { seed, width, height, fourChance, score, moves, cells, over } = game;
  const { undos, assisted, fromSave } = game;
  return { seed, width, height, fourChance, score, moves, cells, over, undos, assisted, fromSave };
}
