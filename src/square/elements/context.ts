import type { Context } from '../../shared/context.js';
import type { GameController } from '../game-controller.js';
import type { TextKey } from '../text/index.js';
import type { GameSquare } from './game-square.js';

export type GameContext = Context<GameSquare, GameController, TextKey>;
