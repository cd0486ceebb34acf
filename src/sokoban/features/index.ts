import { Backup, type Transfer } from '../../shared/features/backup/backup.js';
import { Camera } from '../../shared/features/camera/camera.js';
import { HowToPlay } from '../../shared/features/how-to-play/how-to-play.js';
import { Collections } from '../../shared/features/levels/collections.js';
import { LevelCaption } from '../../shared/features/levels/level-caption.js';
import { LevelPicker } from '../../shared/features/levels/level-picker.js';
import { Menu } from '../../shared/features/menu/menu.js';
import { DirectionPad } from '../../shared/features/pad/direction-pad.js';
import { AnimationSetting } from '../../shared/features/settings/animation.js';
import { Settings } from '../../shared/features/settings/settings.js';
import { Shortcuts } from '../../shared/features/shortcuts/shortcuts.js';
import { Steering } from '../../shared/features/steering/steering.js';
import type { HostOf } from '../../shared/game-definition.js';
import { pointOf } from '../describe.js';
import type { Types } from '../types.js';
import { About, byline } from './about/about.js';
import { Files } from './files/files.js';
import { Hint } from './hint/hint.js';
import { GUIDE } from './how-to-play/guide.js';
import { levelList } from './levels/level-list.js';
import { ownCollections } from './levels/own-collections.js';
import { menuCard } from './menu/menu-card.js';
import { Playback } from './playback/playback.js';
import { Result } from './result/result.js';

export function createFeatures(host: HostOf<Types, string>, element: Transfer) {
  return {
    playback: new Playback(host),
    hint: new Hint(host),
    levels: new LevelPicker(host, () => levelList(host)),
    collections: new Collections(host, () => ownCollections(host)),
    files: new Files(host),
    about: new About(host),
    settings: new Settings(host),
    animation: new AnimationSetting(host),
    pad: new DirectionPad(host),
    backup: new Backup(host, element),
    howToPlay: new HowToPlay(host, GUIDE),
    result: new Result(host),
    caption: new LevelCaption(host, () => byline(host.model())),
    menu: new Menu(host, () => menuCard(host)),
    camera: new Camera(host, () => {
      const { level, player } = host.model().game;
      return { width: level.width, height: level.height, player: pointOf(level, player) };
    }),
    steering: new Steering(host),
    shortcuts: new Shortcuts(host, ['undo', 'redo', 'restart', 'hint', 'menu']),
  };
}
