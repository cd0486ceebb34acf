import type { LoadPart } from '../../shared/loading.js';
import type { LoadRequest } from '../file-loader.js';
import type { GameController } from '../game-controller.js';
import type { GameText } from '../text/index.js';
import type { Control } from './commands.js';
import type { GameSokoban } from './game-sokoban.js';

/** What the parts that load on first use may do with the game. */
export interface GameContext {
  element: GameSokoban;
  controller: GameController;
  loadPart: LoadPart;
  text(): GameText;
  controls(): readonly Control[];
  emit(type: `game-${string}`, facts?: object): void;
  announce(message: string): void;
  showError(error: unknown): void;
  /** A failure is shown, and goes no further. */
  startLoad(request: LoadRequest): void;
}

/** The members in brackets are the element's protected ones: these parts are the rest of it. */
export function createContext(
  element: GameSokoban,
  controller: GameController,
  controls: GameContext['controls'],
  startLoad: GameContext['startLoad'],
): GameContext {
  return {
    element,
    controller,
    controls,
    startLoad,
    loadPart: element['loadPart'],
    text: () => element['text'],
    emit: (type, facts) => element['emit'](type, facts),
    announce: (message) => element['announce'](message),
    showError: (error) => element['showError'](error),
  };
}
