import type { LoadRequest } from '../file-loader.js';
import type { GameController } from '../game-controller.js';
import type { GameText } from '../text/index.js';
import { withLaterText } from '../text/later.js';
import type { GameRunner } from './game-runner.js';

/** What the parts that load on first use may do with the game. */
export interface GameContext {
  element: GameRunner;
  controller: GameController;
  text(): GameText;
  emit(type: `game-${string}`, facts?: object): void;
  announce(message: string): void;
  showError(error: unknown): void;
  /** A failure is shown, and goes no further. */
  startLoad(request: LoadRequest): void;
}

/** The members in brackets are the element's protected ones: these parts are the rest of it. */
export function createContext(
  element: GameRunner,
  controller: GameController,
  startLoad: GameContext['startLoad'],
): GameContext {
  return {
    element,
    controller,
    startLoad,
    text: () => withLaterText(element['text']),
    emit: (type, facts) => element['emit'](type, facts),
    announce: (message) => element['announce'](message),
    showError: (error) => element['showError'](error),
  };
}
