import type { ArcadeController } from './arcade-controller.js';
import { ArcadeElement } from './arcade-element.js';
import type { ExtrasMethods } from './arcade-extras.js';
import type { Direction } from './core/direction.js';
import { commandOf } from './input/commands.js';
import { directionOf } from './input/key-name.js';
import { ignore } from './loading.js';
import { QUIET_FOCUS } from './ui/focus.js';
import type { StatusBarRequest } from './ui/status-bar.js';

interface GridController extends ArcadeController {
  move(direction: Direction): boolean;
  undo(): boolean;
  redo?(): boolean;
}

/**
 * A game on a grid, played one move at a time.
 *
 * @fires game-move - A move was played.
 * @fires game-undo - A move, a restart, or the player's change of level or file was taken back.
 * @csspart cell - Every cell of the board.
 */
export abstract class GridElement<
  Key extends string,
  Events,
  Controller extends GridController,
  Extras extends ExtrasMethods,
> extends ArcadeElement<Key | Direction | 'blocked', Events, Controller, Extras> {
  /** Plays a move, and returns whether anything changed. */
  move(direction: Direction): boolean {
    return this.synced.move(direction);
  }

  /** Takes back a move, or a restart that no move has followed. Returns whether anything changed. */
  undo(): boolean {
    return this.synced.undo();
  }

  abstract hint(): Promise<unknown>;

  /** @internal */
  protected onKey(event: KeyboardEvent): boolean {
    const direction = directionOf(event);
    const command = commandOf(event);
    if (direction) {
      this.drawsNextFrame = event.isTrusted;
      this.play(direction);
    } else if (!command || !this.shown.includes(command)) return false;
    else if (command !== 'restart' || !event.repeat) this.run(command);
    return true;
  }

  /** @internal The player's move, by key, swipe or tap. */
  protected play(direction: Direction): void {
    const { screen, state } = this.controller;
    const waits = this.readOnly || screen !== 'game' || /won|over/.test(state.status);
    if (waits || this.move(direction)) return;
    this.announce(this.text.get('blocked', { direction: this.text.get(direction) }));
  }

  /** @internal */
  protected run(command: string): void {
    if (command === 'menu') this.synced.show('home');
    else if (command === 'hint') this.hint().catch(ignore);
    else this.synced[command as 'undo' | 'redo' | 'restart']?.();
  }

  /** @internal */
  protected readonly onButton = ({ command, byPointer }: StatusBarRequest): void => {
    if (byPointer) this.focus(QUIET_FOCUS);
    this.run(command);
    // A script can click again before the next update has disabled the button.
    this.performUpdate();
  };
}
