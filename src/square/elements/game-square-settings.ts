import type { PropertyDeclarations } from 'lit';
import { ArcadeElement } from '../../shared/arcade-element.js';
import type { GameSquareEventMap } from '../events.js';
import type { TextKey } from '../text/index.js';

/** The settings of `<game-square>` that only hold a value. */
export abstract class GameSquareSettings extends ArcadeElement<TextKey, GameSquareEventMap> {
  static override properties: PropertyDeclarations = {
    seed: {},
    noPreview: { attribute: 'no-preview', type: Boolean },
    source: { attribute: false },
  };

  /** Any text, in place of each level's own seed. `daily` is the UTC date, and with no `level` gives the day's board. */
  seed: string | number | null = null;

  /** Hides the arrows that show each enemy's next step. */
  noPreview = false;

  /** Level text to play. It beats inline levels and `src`. */
  source: string | null = null;
}
