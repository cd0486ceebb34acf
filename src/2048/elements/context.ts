import type { Context } from '../../shared/context.js';
import type { GameController } from '../game-controller.js';
import type { TextKey } from '../text/index.js';
import type { Game2048 } from './game-2048.js';

export type GameContext = Context<Game2048, GameController, TextKey>;
