import { game2048 } from '../support/games/2048.js';
import { describeScreens } from './tour.js';

describeScreens(game2048);
