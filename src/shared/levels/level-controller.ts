import { ArcadeController, type ArcadeHost } from '../arcade-controller.js';
import { PageLevels } from './page-levels.js';

export interface LevelHost extends ArcadeHost {
  source: string | null;
}

/** The controller of a game with numbered levels. */
export abstract class LevelController<
  Screen extends string,
  Host extends LevelHost,
> extends ArcadeController<Screen | 'levels', Host> {
  protected readonly pageLevels = new PageLevels(this.host);
  /** The level that the page asked for, which the player may since have left. 0 is none. */
  protected pageLevel = 0;
  /** The same, until it is entered. */
  protected pendingLevel = 0;

  /** From 1, with `pendingLevel` first. */
  abstract readonly level: number;

  /** The change waits for `sync()`, so that a level and its file or seed may be set in any order. */
  setPageLevel(level: number): void {
    if (!level && !this.pageLevel) return;
    if (level !== this.level) {
      this.pendingLevel = level || 1;
      this.requests++;
    }
    this.pageLevel = level;
  }
}
