import { gameSokoban } from '../support/games/sokoban.js';
import { describeScreens } from './tour.js';

describeScreens(gameSokoban);
