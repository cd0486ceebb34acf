import type { Context } from '../../shared/context.js';
import type { GameController } from '../game-controller.js';
import type { TextKey } from '../text/index.js';
import type { GameRunner } from './game-runner.js';

export type GameContext = Context<GameRunner, GameController, TextKey>;
