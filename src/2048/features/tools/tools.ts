import type { Feature, Slot } from '../../../shared/features/feature.js';
import { buttonRow, labelsOf, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { renderSheet } from '../../../shared/ui/sheet.js';
import type { GameHost } from '../../types.js';
import { TOOLS_WORDS } from './words.js';

type Host = GameHost<typeof TOOLS_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    tools: true;
  }
}

/** The screen for what few players need, where each entry has room to say what it does. */
export class Tools implements Feature {
  readonly words = TOOLS_WORDS;
  readonly menuGroup = 'assistance';
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  menuItems(): (Button | undefined)[] {
    const tools = this.#host.menuItems('tools');
    const entry = this.#host.offer({ text: 'tools', icon: ICONS.hint, screen: 'tools' });
    return entry && tools.length ? [{ ...entry, detail: labelsOf(tools) }] : [];
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || this.#host.model().screen !== 'tools') return undefined;
    return renderSheet(this.#host, {
      name: 'tools-menu',
      title: this.#host.text().get('tools'),
      content: buttonRow('entries', this.#host.menuItems('tools')),
    });
  }
}
