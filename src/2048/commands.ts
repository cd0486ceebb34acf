import type { CommonChange, CommonCommand } from '../shared/controller/commands.js';
import type { Playthrough } from '../shared/controller/controller.js';
import type { OpenDay } from '../shared/controller/days.js';
import type { Direction } from '../shared/core/direction.js';
import type { Size } from './engine/board.js';
import type { Game } from './engine/game.js';
import type { Session } from './session.js';

/** What the controller does itself. */
export type GameCommand =
  | CommonCommand
  /** A move by autoplay neither stops for a win nor counts as the player's doing. */
  | { type: 'move'; direction: Direction; byAutoplay?: boolean }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'end' }
  /** Ends a game whose time is up. */
  | { type: 'check-time' }
  | { type: 'resize'; size: Size }
  | OpenDay
  | { type: 'load-save'; session: Session }
  /** Goes on with one of the recent games. */
  | { type: 'resume'; playthrough: Playthrough<Session> }
  /** Starts a new game where this one stands. */
  | { type: 'play-from'; game: Game }
  /** Starts a new game where this one stands, with tiles that are dealt afresh each time. */
  | { type: 'practise-from'; game: Game }
  /** The player has seen a review of the game with this session's id. */
  | { type: 'note-review'; id: string }
  /** Marks the game as helped, unless its board is no longer `cells`. */
  | { type: 'take-help'; cells: readonly number[] };

/** Every command: the controller's, and those that a feature answers. */
export type Command =
  | GameCommand
  | { type: 'steer'; direction: Direction }
  | { type: 'hint' }
  | { type: 'rate-moves' }
  | { type: 'quit' }
  | { type: 'hide-result' }
  | { type: 'review'; session: Session };

export type Change =
  | CommonChange
  /** One move can both win the game and end it. */
  | { reason: 'move'; direction: Direction; points: number; won: boolean; byAutoplay: boolean }
  /** The clock or the page has ended it. */
  | { reason: 'over' }
  | { reason: 'undo' }
  | { reason: 'redo' };
