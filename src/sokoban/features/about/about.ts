import { html, nothing } from 'lit';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { renderSheet } from '../../../shared/ui/sheet.js';
import type { GameHost, Model } from '../../types.js';
import { aboutStyles } from './about.styles.js';
import { ABOUT_WORDS } from './words.js';

type Host = GameHost<typeof ABOUT_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    about: true;
  }
}

/** The level's title and author on one line. A title that only repeats its number is left out. */
export function byline({ game, index }: Model): string {
  const { title, author } = game.level;
  return [title !== String(index + 1) && title, author].filter(Boolean).join(' · ');
}

const paragraph = (content?: string) =>
  content ? html`<p class="remarks" dir="auto">${content}</p>` : nothing;

/** The screen with all that a file says about the level and its collection. */
export class About implements Feature {
  readonly words = ABOUT_WORDS;
  readonly styles = aboutStyles;
  readonly menuGroup = 'help';
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  menuItems(): (Button | undefined)[] {
    const { collection: set, game } = this.#host.model();
    if (!game.level.comment && !set.comment) return [];
    return [this.#host.offer({ text: 'about', icon: ICONS.about, screen: 'about' })];
  }

  render(slot: Slot): unknown {
    const { screen, collection: set, game, index } = this.#host.model();
    if (slot !== 'overlay' || screen !== 'about') return undefined;
    const [text, { title, author, comment }] = [this.#host.text(), game.level];
    const collection = html`<h3 dir="auto">${set.title || text.get('untitled')}</h3>
      ${paragraph(set.comment)}`;
    return renderSheet(this.#host, {
      name: 'about-level',
      title: text.get('about'),
      isText: true,
      content: html`<h3 dir="auto">${title || `${text.get('level')} ${text.number(index + 1)}`}</h3>
        ${paragraph(author && text.get('author', { name: author }))} ${paragraph(comment)}
        ${set.comment ? collection : nothing}`,
    });
  }
}
