import { Backup } from '../../shared/features/backup/backup.js';
import { Calendar } from '../../shared/features/daily/calendar.js';
import { Daily } from '../../shared/features/daily/daily.js';
import { HowToPlay } from '../../shared/features/how-to-play/how-to-play.js';
import { Menu } from '../../shared/features/menu/menu.js';
import { DirectionPad } from '../../shared/features/pad/direction-pad.js';
import { AnimationSetting } from '../../shared/features/settings/animation.js';
import { Settings } from '../../shared/features/settings/settings.js';
import { Shortcuts } from '../../shared/features/shortcuts/shortcuts.js';
import { Steering } from '../../shared/features/steering/steering.js';
import type { HostOf } from '../../shared/game-definition.js';
import type { Attributes, Types } from '../types.js';
import { Clock } from './clock/clock.js';
import { Adviser } from './hint/adviser.js';
import { Analysis } from './hint/analysis.js';
import { Autoplay } from './hint/autoplay.js';
import { Hint } from './hint/hint.js';
import { guideTo } from './how-to-play/guide.js';
import { menuCard } from './menu/menu-card.js';
import { Quit } from './menu/quit.js';
import { CopyPosition } from './position/copy-position.js';
import { PastePosition } from './position/paste-position.js';
import { RecentGames } from './recent/recent-games.js';
import { ReplayScreen } from './replay/replay.js';
import { NoBest } from './result/no-best.js';
import { Result } from './result/result.js';
import { Review } from './review/review.js';
import { Saves } from './saves/saves.js';
import { LinkedReplay } from './share/linked-replay.js';
import { Statistics } from './statistics/statistics.js';
import { Tools } from './tools/tools.js';

export function createFeatures(host: HostOf<Types, string>, element: Attributes) {
  const adviser = new Adviser(host);
  return {
    clock: new Clock(host),
    linkedReplay: new LinkedReplay(host, element),
    replay: new ReplayScreen(host, element),
    review: new Review(host, element),
    saves: new Saves(host),
    calendar: new Calendar(host),
    recent: new RecentGames(host, element),
    statistics: new Statistics(host, element),
    autoplay: new Autoplay(host, adviser, element),
    analysis: new Analysis(host, adviser),
    hint: new Hint(host, adviser),
    tools: new Tools(host),
    settings: new Settings(host),
    animation: new AnimationSetting(host),
    pad: new DirectionPad(host),
    backup: new Backup(host, element),
    howToPlay: new HowToPlay(host, guideTo(element)),
    copyPosition: new CopyPosition(host),
    pastePosition: new PastePosition(host),
    quit: new Quit(host),
    result: new Result(host, element),
    daily: new Daily(host),
    noBest: new NoBest(host),
    menu: new Menu(host, () => menuCard(host)),
    steering: new Steering(host),
    shortcuts: new Shortcuts(host, ['undo', 'redo', 'restart', 'hint', 'menu']),
  };
}
