import { Backup, type Transfer } from '../../shared/features/backup/backup.js';
import { HowToPlay } from '../../shared/features/how-to-play/how-to-play.js';
import { Menu } from '../../shared/features/menu/menu.js';
import { Settings } from '../../shared/features/settings/settings.js';
import type { HostOf } from '../../shared/game-definition.js';
import type { Preferences } from '../choices.js';
import type { Types } from '../types.js';
import { Guide } from './guide/guide.js';
import { guideTo } from './how-to-play/guide.js';
import { JumpButton } from './jump/jump-button.js';
import { RunKeys } from './jump/run-keys.js';
import { menuCard } from './menu/menu-card.js';
import { Result } from './result/result.js';
import { RememberedPreferences } from './settings/remembered-preferences.js';
import { RunSettings } from './settings/run-settings.js';
import { Sound } from './sound/sound.js';

export function createFeatures(host: HostOf<Types, string>, element: Transfer & Preferences) {
  return {
    sound: new Sound(host, element),
    guide: new Guide(host),
    settings: new Settings(host),
    runSettings: new RunSettings(host, element),
    preferences: new RememberedPreferences(host, element),
    backup: new Backup(host, element),
    howToPlay: new HowToPlay(host, guideTo(element)),
    result: new Result(host),
    menu: new Menu(host, () => menuCard(host)),
    jump: new JumpButton(host),
    keys: new RunKeys(host),
  };
}
