import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { FLAG, readLevel } from '../shared/attributes.js';
import { childScope } from '../shared/children.js';
import type { CommandMap } from '../shared/controller/commands.js';
import type { Direction } from '../shared/core/direction.js';
import { ignore } from '../shared/core/error.js';
import type { Emitted } from '../shared/events.js';
import { DAY } from '../shared/features/daily/records.js';
import { readTimeZone } from '../shared/features/daily/time-zone.js';
import type { GameDefinition } from '../shared/game-definition.js';
import { GameElement } from '../shared/game-element.js';
import { PageLevel } from '../shared/source/page-choice.js';
import { levelHistory } from '../shared/storage/index.js';
import type { Change, Command } from './commands.js';
import { CONTROLS } from './controls.js';
import { describeChange } from './describe-change.js';
import { eventsFor, type GameSquareEventMap } from './events.js';
import { createFeatures } from './features/index.js';
import { GameController } from './game-controller.js';
import { gameStyles } from './game-square.styles.js';
import { pageReader } from './page-reader.js';
import { BEST, FORMAT } from './stored.js';
import { CORE_WORDS } from './text/en.js';
import { translations, type TextKey } from './text/index.js';
import type { Types } from './types.js';
import { BoardView } from './views/board-view.js';
import { StatusBar } from './views/status-bar.js';

const DEFINITION: GameDefinition<Types> = {
  format: FORMAT,
  controls: CONTROLS,
  words: CORE_WORDS,
  styles: gameStyles,
  translations,
  children: childScope({ 'board-view': BoardView, 'status-bar': StatusBar }),
};

/**
 * Square: reach the finish while the world closes in.
 *
 * @tag game-square
 * @fires game-move - A move was played.
 * @fires game-undo - A move, a restart, or the player's change of level or file was taken back.
 * @fires game-won - The player reached the finish.
 * @fires game-over - The player was caught.
 * @slot over - Replaces the heading and summary on the card for being caught.
 * @csspart level - The counter of the level.
 * @csspart turns - The counter of turns.
 * @csspart undo - An undo button.
 * @csspart hint - The hint button.
 * @csspart cell - Every cell of the board.
 * @csspart tile - Every tile.
 * @csspart floor - A plain tile.
 * @csspart cracked - A tile that may fall.
 * @csspart fallen - The tile that has just fallen.
 * @csspart finish - The finish.
 * @csspart switch - A tile that opens the doors.
 * @csspart door - A shut door.
 * @csspart open-door - An open door.
 * @csspart player - The player.
 * @csspart enemy - Every enemy.
 * @csspart preview - The arrow of an enemy's next step.
 * @csspart arrow - The arrow of a hint.
 * @csspart advice - The message of a hint that is slow, or finds no way.
 * @csspart map - The picture that shows a very large level whole.
 * @csspart over - The card for being caught.
 * @csspart next - The button for the next level.
 * @csspart levels - A button that opens the list of levels.
 * @csspart level-picker - The list of levels.
 * @csspart level-button - A level in the list.
 * @csspart solved - A level that has been solved.
 * @csspart under-way - A level that was left half played.
 * @csspart earlier - The button for the list's page before, or the calendar's month.
 * @csspart later - The button for the list's page after, or the calendar's month.
 * @csspart other-game - A game listed below the levels, such as a second tab's.
 * @csspart my-games - The menu's entry for the player's collections and backup.
 * @csspart collections - A button that opens the list of collections.
 * @csspart collection-list - The list of collections.
 * @csspart collection - A collection in the list.
 * @csspart delete - The button that takes a collection off the list, or restores it.
 * @csspart built-in - The game's own levels, among the collections.
 * @csspart daily - A button for today's board.
 * @csspart streak - The line with the streak, on a card and in the calendar.
 * @csspart calendar - A button that opens the calendar of daily games.
 * @csspart calendar-screen - The calendar.
 * @csspart calendar-day - A day in the calendar.
 * @csspart counted - A day that counts for a streak.
 * @csspart played - Any other day that was begun.
 * @csspart share - The button that shares a day's result. It is `copy` too.
 * @csspart copy - The button that copies a day's result.
 * @csspart progress - The bar of levels solved.
 * @csspart progress-value - The filled part of the bar of levels solved.
 * @csspart whole-view - The button that shows a large level whole.
 * @csspart level-title - The caption that names the day's board.
 * @csspart field - A list in the settings.
 * @csspart pad - Each of the four direction buttons.
 * @csspart pad-toggle - The setting that shows or hides the direction buttons.
 * @cssprop --arcade-board - Background of the board, which is the void.
 * @cssprop --arcade-cell - Colour of the floor.
 * @cssprop [--arcade-gap=8% of a cell] - The space between tiles, as a length.
 * @cssprop --arcade-player - Colour of the player.
 * @cssprop --arcade-enemy - Colour of enemies and their arrows.
 * @cssprop --arcade-finish - Colour of the finish.
 * @cssprop --arcade-door - Colour of doors and their buttons.
 */
export class GameSquare extends GameElement<Types, TextKey> {
  /** Any text, in place of each level's own seed. `daily` is the date, and with no `level` gives the day's board. */
  @property() seed: string | number | null = null;

  /** Level text to play. It beats inline levels and `src`. */
  @property() source: string | null = null;

  /** Hides the arrows that show each enemy's next step. */
  @property({ attribute: 'no-preview', type: Boolean, converter: FLAG }) noPreview = false;

  #timeZone = readTimeZone(null);

  /** @internal */
  protected readonly controller = new GameController(
    { bests: this.store.table(BEST), days: this.store.table(DAY) },
    levelHistory(this.store),
  );
  readonly #features = createFeatures(this.featureHost, this);
  readonly #level = new PageLevel();

  /** @internal */
  protected readonly commands: CommandMap<Command> = {
    ...this.controller.commands,
    steer: ({ direction }) => this.#features.steering.steer(direction),
    pan: (drag) => this.#features.camera.pan(drag),
    hint: () => void this.hint().catch(ignore),
    'hide-result': () => this.#features.result.hide(),
  };

  constructor() {
    super(DEFINITION);
    this.assemble(pageReader(this, this.#level), this.#features);
  }

  /**
   * The level, from 1. It follows the player. A number past the end gives the last level.
   * @default 1
   */
  @property()
  get level(): number {
    return this.#level.pending ?? this.controller.index + 1;
  }

  set level(value: number | string | null) {
    this.#level.ask(readLevel(value), this.level);
    // Lit would miss `level = 1` on the day's board, whose number is 1 too.
    this.requestUpdate();
  }

  /**
   * When the day of `seed="daily"` turns: an IANA name such as `America/Chicago`, or `local` for the player's own.
   * @default UTC
   */
  @property({ attribute: 'time-zone' })
  get timeZone(): string {
    return this.#timeZone;
  }

  set timeZone(value: string | null) {
    this.#timeZone = readTimeZone(value);
  }

  /** Plays a move, and returns whether anything changed. */
  move(direction: Direction): boolean {
    return this.dispatch({ type: 'move', direction });
  }

  /** Takes back a move, or a restart that no move has followed. Returns whether anything changed. */
  undo(): boolean {
    return this.dispatch({ type: 'undo' });
  }

  /** Shows and announces the next step of a win, and gives it. `null` if none is found, or if the board changes first. */
  hint(): Promise<Direction | null> {
    return this.#features.hint.show(this.synced.game);
  }

  /** The result in a few lines for a chat, with the page's link. It gives away no move. */
  shareText(): string {
    this.catchUp();
    return this.#features.result.share.text;
  }

  protected override render(): TemplateResult {
    const { state, game, undoBringsBack } = this.controller;
    const overlay = this.renderFeatures('overlay');
    const statusBar = html`<status-bar
      class="status"
      part="status-bar"
      ?inert=${!!overlay}
      .state=${state}
      .bringsBack=${undoBringsBack}
      .controls=${this.shown}
      .text=${this.text}
      @command=${this.onCommand}
    ></status-bar>`;
    const board = html`<board-view
      class="stage"
      ?inert=${this.isBoardCovered}
      .game=${game}
      .text=${this.text}
      .noPreview=${this.noPreview}
      .shot=${this.#features.camera.shot}
      .corner=${overlay ? nothing : this.#features.camera.renderButton()}
      .playable=${!this.readOnly && !overlay}
      .waiting=${this.gameSource.isReading && !game.turns}
      .marks=${this.renderFeatures('board')}
      @command=${this.onCommand}
    ></board-view>`;
    return this.renderFrame([this.shown.length ? statusBar : nothing, board], overlay);
  }

  /** @internal */
  protected describe(change: Change): string | undefined {
    return describeChange(change, this.controller.game, this.level, this.text, this.noPreview);
  }

  /** @internal */
  protected eventsFor(change: Change): Emitted<GameSquareEventMap>[] {
    return eventsFor(change, this.controller);
  }
}
