import type { DAILY_WORDS } from '../../../shared/features/daily/words.js';
import type { Feature } from '../../../shared/features/feature.js';
import { pageHasLevels } from '../../../shared/features/levels/collections.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { GameHost } from '../../types.js';

/** The menu's way to the day's board, on any page that has no levels of its own. */
export class TodaysBoard implements Feature {
  readonly menuGroup = 'play';
  readonly #host: GameHost<typeof DAILY_WORDS>;

  constructor(host: GameHost<typeof DAILY_WORDS>) {
    this.#host = host;
  }

  menuItems(): (Button | undefined)[] {
    const { offer, model, dispatch } = this.#host;
    const click = () => dispatch({ type: 'open-day', day: model().days.today, byPlayer: true });
    return pageHasLevels(this.#host) ? [] : [offer({ text: 'daily', icon: ICONS.calendar, click })];
  }
}
