// What a move limit, a time limit and `end()` do to a session.
import type { Size } from './engine/board.js';
import { gameFromSave } from './engine/decode-save.js';
import { saveFromGame } from './engine/encode-save.js';
import { DEFAULT_FOUR_CHANCE, type Game } from './engine/game.js';
import type { Limits } from './options.js';
import { freshSession, type EndReason, type Session } from './session.js';

export const sizeName = ({ width, height }: Size): string => `${width}x${height}`;

/** Empty without limits. Setups and the keys of bests hold it, so never change it. */
export function limitsName({ moveLimit, timeLimit }: Limits): string {
  return (moveLimit ? `-${moveLimit}m` : '') + (timeLimit ? `-${timeLimit}s` : '');
}

/** Empty for the usual chance of a 4. */
export const chanceName = ({ fourChance }: { fourChance: number }): string =>
  fourChance === DEFAULT_FOUR_CHANCE ? '' : `-${fourChance}f`;

/** Names the best and the statistics that a game counts towards. */
export function bestIdOf(session: Limits & { game: Size & { fourChance: number } }): string {
  return sizeName(session.game) + limitsName(session) + chanceName(session.game);
}

/** For a game that has had no move yet. */
export function withLimits(session: Session, { moveLimit, timeLimit }: Limits): Session {
  return { ...session, moveLimit, timeLimit };
}

/** With limits on either side a named save opens as a file does: they count afresh, and it sets no best. */
export function openedUnder(limits: Limits, saved: Session): Session {
  if (!limitsName(limits) && !limitsName(saved)) return saved;
  const game = gameFromSave(saveFromGame(saved.game), saved.game);
  return withLimits(freshSession(game, saved.layout), limits);
}

/** The moves that a file came with do not count. */
export function movesLeft({ moveLimit, game }: Session): number | null {
  return moveLimit ? Math.max(0, moveLimit - game.step) : null;
}

/** In whole seconds, rounded up, so that it is 0 only once the time is up. */
export function timeLeft({ timeLimit, deadline, stoppedAt = Date.now() }: Session): number | null {
  if (!timeLimit || !deadline) return timeLimit ?? null;
  return Math.min(timeLimit, Math.max(0, Math.ceil((deadline - stoppedAt) / 1000)));
}

/** Whether no move, undo or redo can change it any more. The clock decides, however late a timer is. */
export function isClosed({ ending, deadline }: Session): boolean {
  return !!ending || (!!deadline && Date.now() >= deadline);
}

/** Nothing while the game goes on. */
export function endReasonOf(session: Session): EndReason | undefined {
  if (session.ending) return session.ending;
  if (session.game.over) return 'stuck';
  return isClosed(session) ? 'time' : undefined;
}

/** Whether the time is up, and the page has yet to hear of it. */
export function isOverdue(session: Session): boolean {
  return !session.ending && endReasonOf(session) === 'time';
}

export function ended(session: Session, ending: EndReason): Session {
  return { ...session, ending, stoppedAt: session.stoppedAt ?? (session.deadline && Date.now()) };
}

/** The session after a move, an undo or a redo. */
export function withGame(session: Session, game: Game): Session {
  const { timeLimit, deadline = timeLimit && Date.now() + timeLimit * 1000 } = session;
  const stoppedAt = game.over ? deadline && Date.now() : undefined;
  const next = { ...session, game, deadline, stoppedAt };
  return movesLeft(next) === 0 ? ended(next, 'moves') : next;
}
