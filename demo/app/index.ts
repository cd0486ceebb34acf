import { offerInstall } from './install.js';
import { keepOffline } from './offline.js';
import { showDailyIfAsked } from './daily.js';

showDailyIfAsked();
offerInstall();
await keepOffline();
