import type { Game2048 } from '../../src/index.js';
import { find } from '../find.js';
import { finishWhenNear } from './finished-game.js';
import { plantGarden } from './garden.js';
import { connectPad } from './own-controls.js';

await customElements.whenDefined('game-2048');
finishWhenNear(find<Game2048>('#reviewed'));
plantGarden(find<Game2048>('#garden'));
connectPad(find<Game2048>('#bare'));
