import { html } from 'lit';
import type { CommonCommand, Screen } from '../../controller/commands.js';
import type { Button } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import { renderSheet } from '../../ui/sheet.js';
import type { Feature, GameHost, Slot } from '../feature.js';
import { settingsStyles } from './settings.styles.js';
import { SETTINGS_WORDS } from './words.js';

declare module '../../controller/commands.js' {
  interface Screens {
    settings: true;
  }
}

type Host = GameHost<{ screen: Screen }, CommonCommand, keyof typeof SETTINGS_WORDS>;

/** The screen that gathers the settings of all features. */
export class Settings implements Feature {
  readonly words = SETTINGS_WORDS;
  readonly styles = settingsStyles;
  readonly screen = 'settings';
  readonly menuGroup = 'settings';
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  menuItems(): (Button | undefined)[] {
    return [this.#host.offer({ text: 'settings', icon: ICONS.settings, screen: this.screen })];
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || this.#host.model().screen !== this.screen) return undefined;
    return renderSheet(this.#host, {
      name: 'settings-card',
      title: this.#host.text().get('settings'),
      content: html`<div class="fields">${this.#host.renderSlot('settings')}</div>`,
    });
  }
}
