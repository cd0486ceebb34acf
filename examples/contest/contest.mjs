// The rules. A round is dealt, reported while it is played, then finished and named at leisure.
import { randomBytes } from 'node:crypto';
import { verifyReplay } from 'tile-arcade/2048/engine';
import { Refusal } from './refusal.mjs';

const SECONDS = 180;
/** For a slow connection, at both ends of the game. */
const GRACE_SECONDS = 10;
const MOST_MOVES = SECONDS * 15;
const ROUND_LIFE_MS = 24 * 60 * 60 * 1000;
const MOST_ROUNDS = 100_000;
const TOP_ROWS = 10;
const LONGEST_NAME = 24;

function checked(replay, seed) {
  let game;
  try {
    game = verifyReplay(replay);
  } catch {
    throw new Refusal(422, 'These moves are impossible, or the replay is cut short.');
  }
  const hasOurRules = game.width === 4 && game.height === 4 && game.fourChance === 0.1;
  if (game.seed !== seed || game.fromSave || !hasOurRules) {
    throw new Refusal(422, 'This is not the game that you were dealt.');
  }
  if (game.undos || game.assisted) throw new Refusal(422, 'Undo and hints are not allowed.');
  if (game.moves > MOST_MOVES) throw new Refusal(422, 'Nobody makes that many moves in the time.');
  return { replay, score: game.score, moves: game.moves };
}

const isInTime = ({ dealtAt }) => Date.now() - dealtAt <= (SECONDS + GRACE_SECONDS) * 1000;

/** A letter, digit or sign, but none of those that draw nothing, such as Hangul's filler or Braille's blank. */
const VISIBLE =
  /(?![\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}])[\p{L}\p{N}\p{P}\p{S}]/u;

function readName(given) {
  // Control characters, and the marks that would turn the rest of a line around.
  const unseen = /[\s\p{Cc}\p{Bidi_Control}]+/gu;
  const name = typeof given === 'string' ? given.normalize().replace(unseen, ' ').trim() : '';
  if (VISIBLE.test(name) && [...name].length <= LONGEST_NAME) return name;
  throw new Refusal(422, `Give a name of 1 to ${LONGEST_NAME} characters that can be seen.`);
}

/** Any request may come again, as when its answer was lost on the way, and then changes nothing. */
export class Contest {
  #scores;
  #rounds;

  constructor(scores, rounds) {
    this.#scores = scores;
    this.#rounds = rounds;
  }

  deal() {
    this.#rounds.forgetBefore(Date.now() - ROUND_LIFE_MS);
    if (this.#rounds.size >= MOST_ROUNDS) throw new Refusal(503, 'It is too busy. Try later.');
    const seed = randomBytes(12).toString('hex');
    this.#rounds.update(seed, { dealtAt: Date.now() });
    return { seed, seconds: SECONDS };
  }

  /** Notes the game so far. Only this can show that a result which comes late was played in time. */
  progress({ seed, replay }) {
    const round = this.#round(seed);
    if (round.isFinished || !isInTime(round)) return {};
    const game = checked(replay, seed);
    // Reports can overtake each other.
    if (game.moves > (round.game?.moves ?? 0)) this.#rounds.update(seed, { game });
    return {};
  }

  finish({ seed, replay }) {
    let round = this.#round(seed);
    if (!round.isFinished) {
      const game = isInTime(round) ? checked(replay, seed) : round.game;
      if (!game) throw new Refusal(410, 'None of this game reached us in time.');
      round = this.#rounds.update(seed, { game, isFinished: true });
    }
    return { score: round.game.score, place: this.#rowOf(seed)?.place };
  }

  enter({ seed, name }) {
    const { game, isFinished } = this.#round(seed);
    if (!isFinished) throw new Refusal(409, 'This game has no result yet.');
    const { score, replay } = game;
    const row =
      this.#rowOf(seed) ?? this.#scores.add({ name: readName(name), score, seed, replay });
    this.#rounds.update(seed, { row });
    return row;
  }

  /** The best entries, and that of `seed` wherever it stands. */
  leaderboard(seed) {
    const rows = this.#scores.top(TOP_ROWS);
    const own = this.#scores.find(seed);
    if (own) rows[Math.min(own.place - 1, TOP_ROWS)] = { ...own, isYours: true };
    return rows;
  }

  /** An entry below all that the scores keep has only the place that it was given. */
  #rowOf(seed) {
    return this.#scores.find(seed) ?? this.#rounds.get(seed)?.row;
  }

  #round(seed) {
    const round = this.#rounds.get(seed);
    if (!round) throw new Refusal(404, 'This game is not known, or is too old. Start a new one.');
    return round;
  }
}
