import { gameRunner } from '../support/games/runner.js';
import { describeScreens } from './tour.js';

describeScreens(gameRunner);
