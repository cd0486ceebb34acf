import type { Game2048 } from '../../src/index.js';
import { find } from '../find.js';
import { plantGarden } from './garden.js';
import { connectPad } from './own-controls.js';
import { shareByLink } from './share.js';

await customElements.whenDefined('game-2048');
plantGarden(find<Game2048>('#garden'));
connectPad(find<Game2048>('#bare'));
shareByLink(find<HTMLAnchorElement>('#share'));
