import { Backup, type Transfer } from '../../shared/features/backup/backup.js';
import { Camera } from '../../shared/features/camera/camera.js';
import { Calendar } from '../../shared/features/daily/calendar.js';
import { Daily } from '../../shared/features/daily/daily.js';
import { HowToPlay } from '../../shared/features/how-to-play/how-to-play.js';
import { Collections, pageHasLevels } from '../../shared/features/levels/collections.js';
import { LevelPicker } from '../../shared/features/levels/level-picker.js';
import { Menu } from '../../shared/features/menu/menu.js';
import { DirectionPad } from '../../shared/features/pad/direction-pad.js';
import { AnimationSetting } from '../../shared/features/settings/animation.js';
import { Settings } from '../../shared/features/settings/settings.js';
import { Shortcuts } from '../../shared/features/shortcuts/shortcuts.js';
import { Steering } from '../../shared/features/steering/steering.js';
import type { HostOf } from '../../shared/game-definition.js';
import type { Types } from '../types.js';
import { MOST_IN_VIEW, sceneOf } from '../views/in-view.js';
import { TodaysBoard } from './daily/todays-board.js';
import { Hint } from './hint/hint.js';
import { GUIDE } from './how-to-play/guide.js';
import { levelList } from './levels/level-list.js';
import { isDaysBoard, ownCollections } from './levels/own-collections.js';
import { menuCard } from './menu/menu-card.js';
import { Result } from './result/result.js';

export function createFeatures(host: HostOf<Types, string>, element: Transfer) {
  return {
    levels: new LevelPicker(host, () => levelList(host)),
    todaysBoard: new TodaysBoard(host),
    collections: new Collections(
      host,
      () => ownCollections(host),
      (listed) => !isDaysBoard(host, listed),
    ),
    calendar: new Calendar(host, () => !pageHasLevels(host)),
    hint: new Hint(host),
    settings: new Settings(host),
    animation: new AnimationSetting(host),
    pad: new DirectionPad(host),
    backup: new Backup(host, element),
    howToPlay: new HowToPlay(host, GUIDE),
    result: new Result(host),
    daily: new Daily(host),
    menu: new Menu(host, () => menuCard(host)),
    camera: new Camera(host, () => sceneOf(host.model().game), MOST_IN_VIEW),
    steering: new Steering(host),
    shortcuts: new Shortcuts(host, ['undo', 'restart', 'hint', 'menu']),
  };
}
