import type { GameStatus } from '../events.js';
import type { AnyChange, CommandMap, CommonChange, CommonCommand, Screen } from './commands.js';

/** One game from its start on. A move replaces `game`, and another game is another playthrough. */
export interface Playthrough<Game> {
  game: Game;
  /** Whether the player has acted on it. A game that only the page has set up is nothing to lose. */
  isPlayed?: boolean;
}

/** The game in play, and the game that one undo brings back after a restart. */
export interface InPlay<Game> {
  current: Playthrough<Game>;
  previous?: Playthrough<Game>;
}

/** The player's results of one kind, such as bests. Adding a worse result changes nothing. */
export interface Results<Result> {
  get(id: string): Result | undefined;
  add(id: string, result: Result): void;
}

export interface Observer<Change = AnyChange> {
  changed(change: Change, byPlayer: boolean): void;
  /** The game has changed in a way that `state` does not show, so the page hears nothing. */
  amended?(byPlayer: boolean): void;
}

/** How the page's options differ from those before. */
export interface OptionsUpdate<Options> {
  changed: (option: keyof Options) => boolean;
  /** Whether the page names another file or level text than before, or none any more. */
  isNewOrigin: boolean;
}

/** How a file takes the place of the game in play. */
export interface Opening {
  byPlayer: boolean;
  /** Whether one undo must bring back the game that the file replaces. */
  isUndoable: boolean;
  /** The page's own file starts afresh. Any other file goes back to where it was left. */
  isPageFile: boolean;
  /** Whether it is a new version of the page's file, which comes in the middle of a game. */
  isUpdate?: boolean;
}

export interface ControllerTypes {
  /** All that it takes to go on with one game. */
  game: unknown;
  /** What a file holds: a save, levels or a map. */
  file: unknown;
  /** The rules that the page has set. */
  options: object;
  change: AnyChange;
}

type Reason = CommonChange['reason'];

/** Owns a game, its screen and the previous game. It is their only writer, and reports each change. */
export abstract class Controller<T extends ControllerTypes> implements InPlay<T['game']> {
  /** Set before the first game, and before each `follow()`. */
  options!: T['options'];
  readonly #observers: Observer<T['change'] | CommonChange>[] = [];
  #current?: Playthrough<T['game']>;
  #previous?: Playthrough<T['game']>;
  #screen: Screen = 'game';

  /** There is one from the first `begin()` or `restore()` on. */
  get current(): Playthrough<T['game']> {
    return this.#current as Playthrough<T['game']>;
  }

  get previous(): Playthrough<T['game']> | undefined {
    return this.#previous;
  }

  get screen(): Screen {
    return this.#screen;
  }

  /** Observers hear of each change in the order in which they were added. */
  observe(observer: Observer<T['change'] | CommonChange>): void {
    this.#observers.push(observer);
  }

  /** Starts the page's first game: that of its `file`, or else the game's own. */
  begin(update: OptionsUpdate<T['options']>, reason: Reason, file?: T['file']): void {
    this.enterFirstGame(update, file);
    this.report({ reason });
  }

  /** Applies the page's new options to the game in play. */
  follow(update: OptionsUpdate<T['options']>, reason?: Reason): void {
    const ownReason = this.applyOptions(update);
    this.report({ reason: reason ?? ownReason });
  }

  /** Goes on with a game from an earlier visit, another tab or another device. */
  restore({ current, previous }: InPlay<T['game']>): void {
    this.replace(current);
    this.#previous = previous;
    this.report({ reason: 'restore' });
  }

  open(
    file: T['file'],
    opening: Opening = { byPlayer: true, isUndoable: true, isPageFile: false },
  ): void {
    this.enterFile(file, opening);
    if (opening.byPlayer) this.act({ reason: 'load' });
    else this.report({ reason: 'load' });
  }

  protected abstract enterFirstGame(update: OptionsUpdate<T['options']>, file?: T['file']): void;

  protected abstract applyOptions(update: OptionsUpdate<T['options']>): Reason;

  protected abstract enterFile(file: T['file'], opening: Opening): void;

  /** Another playthrough has come into play, so whatever follows from its game is built again. */
  protected abstract entered(): void;

  protected abstract restart(): void;

  /** Whether the player would miss the game in play if a stray press replaced it. */
  protected abstract get isWorthAnUndo(): boolean;

  protected get commonCommands(): CommandMap<CommonCommand> {
    return {
      restart: () => this.restart(),
      menu: () => this.show('home'),
      show: ({ screen }) => this.show(screen),
    };
  }

  /** Puts another game in play. The change that follows reports it. */
  protected replace(next: Playthrough<T['game']>, isUndoable = false): void {
    const old = this.#current;
    // A second stray press must not push out the game that the first one replaced.
    if (!isUndoable) this.#previous = undefined;
    else if (!this.#previous && old && old !== next && this.isWorthAnUndo) {
      this.#previous = Object.assign(old, { isPlayed: true });
    }
    this.#current = next;
    this.entered();
  }

  /** Undoes the restart, change of level or load that replaced a game. Returns whether there was one. */
  protected bringBack(change: T['change']): boolean {
    if (!this.#previous) return false;
    this.replace(this.#previous);
    this.act(change);
    return true;
  }

  /** After a move in the new game, undo no longer leads to the previous one. */
  protected forgetPrevious(): void {
    this.#previous = undefined;
  }

  protected show(screen: Screen): void {
    if (screen === this.#screen) return;
    this.#screen = screen;
    this.report({ reason: 'screen' });
  }

  /** Changes the screen as part of another change, which reports it. */
  protected switchScreen(screen: Screen): void {
    this.#screen = screen;
  }

  /** Reports a change that the player made, directly or through the page's own controls. */
  protected act(change: T['change'] | CommonChange, screen: Screen = 'game'): void {
    this.current.isPlayed = true;
    this.#screen = screen;
    this.report(change, true);
  }

  protected report(change: T['change'] | CommonChange, byPlayer = false): void {
    for (const observer of this.#observers) observer.changed(change, byPlayer);
  }

  protected reportAmendment(byPlayer = false): void {
    for (const observer of this.#observers) observer.amended?.(byPlayer);
  }

  /** The status of a game that is neither won nor lost. */
  protected statusAfter(moves: number): GameStatus {
    if (!moves) return 'ready';
    return this.#screen === 'game' ? 'playing' : 'paused';
  }
}
