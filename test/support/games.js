// The tags that the general embedding cases run against. games/2048.js explains each field.
import { game2048 } from './games/2048.js';
import { gameRunner } from './games/runner.js';
import { gameSokoban } from './games/sokoban.js';
import { gameSquare } from './games/square.js';

export const GAMES = [game2048, gameSokoban, gameSquare, gameRunner];
