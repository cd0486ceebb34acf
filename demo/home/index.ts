import { addCopyButtons } from '../copy-buttons.js';
import { find } from '../find.js';
import { followPlaygroundAddress } from './playground-address.js';

addCopyButtons();
await followPlaygroundAddress(find('#game'), find('#customise'));
