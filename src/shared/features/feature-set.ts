import type { CSSResult } from 'lit';
import type { Messages } from '../text/text.js';
import type { Button } from '../ui/buttons.js';
import { KEY_PRIORITIES, type Feature, type MenuGroup, type Slot } from './feature.js';

/** Asks all of a game's features at once. */
export class FeatureSet<Change> {
  readonly all: readonly Feature<Change>[];
  readonly #byKeyPriority: readonly Feature<Change>[];

  constructor(features: Record<string, Feature<Change>>) {
    this.all = Object.values(features);
    this.#byKeyPriority = KEY_PRIORITIES.flatMap((priority) =>
      this.all.filter(({ keyPriority = 'open' }) => keyPriority === priority),
    );
  }

  get words(): Messages<string> {
    return Object.fromEntries(this.all.flatMap(({ words = {} }) => Object.entries(words)));
  }

  get styles(): CSSResult[] {
    return this.all.flatMap(({ styles = [] }) => styles);
  }

  menuItems(group: MenuGroup): Button[] {
    const members = this.all.filter(({ menuGroup }) => menuGroup === group);
    return members.flatMap((feature) => feature.menuItems?.() ?? []).filter((item) => !!item);
  }

  /** Returns whether a feature used the key. */
  onKey(event: KeyboardEvent): boolean {
    return this.firstAnswer((feature) => feature.onKey?.(event), this.#byKeyPriority) ?? false;
  }

  /** The board and the settings show what every feature has. The other slots have room for one, the first. */
  render(slot: Slot): unknown {
    if (slot === 'board' || slot === 'settings')
      return this.all.map((feature) => feature.render?.(slot));
    return this.firstAnswer((feature) => feature.render?.(slot));
  }

  firstAnswer<Answer>(
    ask: (feature: Feature<Change>) => Answer,
    features = this.all,
  ): Answer | undefined {
    for (const feature of features) {
      const answer = ask(feature);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }
}
