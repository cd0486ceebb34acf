import type { LoadPart } from '../../shared/loading.js';
import type { GameController } from '../game-controller.js';
import type { GameText } from '../text/index.js';
import { withLaterText } from '../text/later.js';
import type { GameSquare } from './game-square.js';

/** What the parts that load on first use may do with the game. */
export interface GameContext {
  element: GameSquare;
  controller: GameController;
  loadPart: LoadPart;
  text(): GameText;
  announce(message: string): void;
  showError(error: unknown): void;
  /** Loads a file that the player chose. A failure is shown, and goes no further. */
  open(file: Blob): unknown;
}

/** The members in brackets are the element's protected ones: these parts are the rest of it. */
export function createContext(
  element: GameSquare,
  controller: GameController,
  open: GameContext['open'],
): GameContext {
  return {
    element,
    controller,
    open,
    loadPart: element['loadPart'],
    text: () => withLaterText(element['text']),
    announce: (message) => element['announce'](message),
    showError: (error) => element['showError'](error),
  };
}
