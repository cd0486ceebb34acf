import { gameSquare } from '../support/games/square.js';
import { describeScreens } from './tour.js';

describeScreens(gameSquare);
