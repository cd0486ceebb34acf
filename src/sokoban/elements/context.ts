import type { Context } from '../../shared/context.js';
import type { GameController } from '../game-controller.js';
import type { TextKey } from '../text/index.js';
import type { GameSokoban } from './game-sokoban.js';

export type GameContext = Context<GameSokoban, GameController, TextKey>;
