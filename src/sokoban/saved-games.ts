// The games in a download of ours, as move lists.
import { isSolved, startGame } from './engine/game.js';
import { lastTry } from './engine/history.js';
import type { Level, MoveList } from './engine/level.js';
import { playManyMoves } from './engine/play-moves.js';
import { readSnapshot } from './engine/read-moves.js';
import type { Attempt, LevelSet } from './level-set.js';
import { ownSolutionIn } from './solutions.js';

/** The title of the move list that an opened file goes on with. */
const SAVED_GAME = 'Game in progress';
/** The title of a game on another level than the one in play. */
const OTHER_GAME = 'Half-played game (tile-arcade)';
/** A list's comment says from which of its moves on someone else played. Earlier releases wrote none. */
const HELP = /^Help from move: (.*)$/m;

const isSavedGame = ({ title }: MoveList) => title === SAVED_GAME || title === OTHER_GAME;

export function withoutGames(level: Level): Level {
  const { moveLists } = level;
  return moveLists.some(isSavedGame)
    ? { ...level, moveLists: moveLists.filter((list) => !isSavedGame(list)) }
    : level;
}

/** Nothing if the attempt's last try has no move. */
export function moveListOf({ log, helped = [] }: Attempt, isInPlay: boolean): MoveList | undefined {
  const lurd = lastTry(log);
  const marks = helped
    .map((at) => at - (log.length - lurd.length))
    .filter((at) => at >= 0 && at < lurd.length);
  const comment = `Help from move: ${marks.map((at) => at + 1).join(' ') || 'none'}`;
  return lurd ? { title: isInPlay ? SAVED_GAME : OTHER_GAME, lurd, comment } : undefined;
}

function gameIn(
  level: Level,
  { lurd, comment = '' }: MoveList,
): { attempt: Attempt; isWon: boolean } {
  const { played, future } = readSnapshot(lurd);
  const game = playManyMoves(startGame(level), played);
  const ahead = playManyMoves(game, future).lurd.slice(game.lurd.length);
  const marks = HELP.exec(comment)?.[1];
  // Without marks, a solution is known to be the player's only if the file has it as their best.
  const isInDoubt = marks === undefined && isSolved(game) && ownSolutionIn(level) !== game.lurd;
  const helped = isInDoubt
    ? [0]
    : (marks?.match(/\d+/g) ?? [])
        .map((move) => Number(move) - 1)
        .filter((at) => at >= 0 && at < game.lurd.length);
  return { attempt: { log: game.lurd, future: ahead, helped }, isWon: isSolved(game) };
}

/** The game that was in play comes first. Other programs may have a saved game on any level. */
export function savedGamesIn({ levels }: LevelSet): NonNullable<LevelSet['saved']> {
  const titled = (title: string) =>
    levels.flatMap((level, index) => {
      const list = level.moveLists.find((each) => each.title === title);
      return list ? { index, ...gameIn(level, list) } : [];
    });
  return [...titled(SAVED_GAME), ...titled(OTHER_GAME)];
}
