import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { FLAG, readFlag } from '../shared/attributes.js';
import { childScope } from '../shared/children.js';
import type { CommandMap } from '../shared/controller/commands.js';
import type { Direction } from '../shared/core/direction.js';
import { ignore } from '../shared/core/error.js';
import type { Emitted } from '../shared/events.js';
import { DAY } from '../shared/features/daily/records.js';
import { readTimeZone } from '../shared/features/daily/time-zone.js';
import type { FileData } from '../shared/files/load-request.js';
import type { GameDefinition } from '../shared/game-definition.js';
import { GameElement } from '../shared/game-element.js';
import {
  readFourChance,
  readMoveLimit,
  readSide,
  readTarget,
  readTimeLimit,
  readUndoLimit,
} from './attributes.js';
import type { Change, Command } from './commands.js';
import { CONTROLS } from './controls.js';
import { describeChange } from './describe-change.js';
import { encodeReplay } from './engine/encode-replay.js';
import type { SaveLayout } from './engine/encode-save.js';
import { eventsFor, type Game2048EventMap } from './events.js';
import { createFeatures } from './features/index.js';
import { SAVE_MENU_PARTS, SaveMenu } from './features/saves/save-menu.js';
import { gameStyles } from './game-2048.styles.js';
import { GameController } from './game-controller.js';
import type { Ratings } from './hint/rater.js';
import { pageReader } from './page-reader.js';
import { PageSize } from './page-size.js';
import { saveBlob } from './save-blob.js';
import { BEST, FORMAT } from './stored.js';
import { CORE_WORDS } from './text/en.js';
import { translations, type TextKey } from './text/index.js';
import type { Types } from './types.js';
import { BoardView } from './views/board-view.js';
import { StatusBar } from './views/status-bar.js';
import type { TileLooks } from './views/tile.js';

const DEFINITION: GameDefinition<Types> = {
  format: FORMAT,
  controls: CONTROLS,
  words: CORE_WORDS,
  styles: gameStyles,
  translations,
  children: childScope({ 'board-view': BoardView, 'status-bar': StatusBar, 'save-menu': SaveMenu }),
};

/**
 * The game 2048.
 *
 * @tag game-2048
 * @fires game-move - A move was played.
 * @fires game-undo - A move, a restart, or the player's change of size or file was taken back.
 * @fires game-won - A move reached the target, for the first time in this game.
 * @fires game-over - The game ended, for the `reason` that it carries.
 * @fires game-save - The player saved or downloaded a game.
 * @fires game-quit - The player quit.
 * @slot over - Replaces the heading and summary on the game-over card.
 * @slot status - The page's own content, at the end of the status bar.
 * @csspart score - The counter of the score.
 * @csspart points - The points that float up from the score.
 * @csspart moves - The counter of moves.
 * @csspart moves-left - The meter of a `move-limit`.
 * @csspart time-left - The meter of a `time-limit`.
 * @csspart stepper - The width or the height, with its two buttons.
 * @csspart size - A button that changes the width or the height.
 * @csspart undo - An undo button.
 * @csspart redo - The redo button.
 * @csspart hint - The hint button.
 * @csspart autoplay - The button that starts autoplay.
 * @csspart speed - The speed button of autoplay and of a replay.
 * @csspart tools - The menu's entry for autoplay, ratings and positions.
 * @csspart tools-menu - The screen for autoplay, ratings and positions.
 * @csspart analyze - The button that turns the ratings on or off.
 * @csspart rating - A move's rating, under the board. Each is also one of `rating-best`, `-good`, `-mistake` and `-blunder`.
 * @csspart stop - The button that stops autoplay.
 * @csspart cell - Every cell of the board.
 * @csspart tile - Every tile. Each is also `tile-2`, `tile-4` and so on.
 * @csspart badge - The number on a picture tile.
 * @csspart arrow - Each arrow of a hint or a review.
 * @csspart over - The game-over card.
 * @csspart new-best - A card's line that the best is new.
 * @csspart no-best - The line, on a card or as a caption, that this game cannot raise the best.
 * @csspart copy - The button that copies the result.
 * @csspart share - With `share` or in a day's game, the result cards' button that shares a link. It is `copy` too.
 * @csspart copy-position - The button that copies the board as text.
 * @csspart paste-position - The button that takes a board of the player's own.
 * @csspart position-form - The screen for a board of the player's own.
 * @csspart quit - A quit button.
 * @csspart rest - The card after a quit.
 * @csspart play - The play button of the card after a quit, of a pasted board and of a replay.
 * @csspart saves - The button that opens the saves.
 * @csspart save-menu - The save and load screen.
 * @csspart field - A text field or a list.
 * @csspart save - The save button.
 * @csspart save-item - A row in the list of saves.
 * @csspart save-picture - The small board in a save's row.
 * @csspart load - The button that loads a save.
 * @csspart delete - The button that deletes or restores a save.
 * @csspart my-games - The menu's entry for the player's games, statistics and backup.
 * @csspart recent - The button that opens the recent games.
 * @csspart recent-games - The list of recent games.
 * @csspart recent-item - A game among the recent games.
 * @csspart recent-picture - A recent game's small board.
 * @csspart more - The button that lists older games.
 * @csspart watch - A button that opens a game's replay.
 * @csspart replay - The replay screen.
 * @csspart scrubber - The slider of a replay or a review.
 * @csspart pause - A replay's pause button.
 * @csspart previous - The button for the move before, in a replay or a review.
 * @csspart next - The button for the move after, in a replay or a review.
 * @csspart close - The button that closes a replay or a review.
 * @csspart play-from-here - The button of a replay or a review that starts a game at the move on show.
 * @csspart new-tiles - The button that starts a game at the move on show with other tiles to come.
 * @csspart retry - The button that tries a practised position again.
 * @csspart review - A button that opens a finished game's review.
 * @csspart review-screen - The review.
 * @csspart accuracy - The review's heading.
 * @csspart key-moment - Each of the review's key moments.
 * @csspart practise - The button that goes through the key moments as practice.
 * @csspart answer - The button that shows the answer in practice.
 * @csspart all-moves - The button that leads from the key moments to every move.
 * @csspart verdict - The review's sentence on a move.
 * @csspart chart - The review's chart.
 * @csspart chart-text - The chart's legend and text form.
 * @csspart progress - The bar that shows how much of a game is reviewed.
 * @csspart progress-value - The filled part of the review's bar.
 * @csspart previous-mistake - The button for the mistake before.
 * @csspart next-mistake - The button for the mistake after.
 * @csspart statistics - The button that opens the statistics.
 * @csspart statistics-screen - The statistics screen.
 * @csspart size-statistics - The statistics of one board size.
 * @csspart top-tiles - The statistics' table of highest tiles.
 * @csspart score-chart - The statistics' chart of recent scores.
 * @csspart level-title - The caption that names the day in play.
 * @csspart streak - The line with the streak, on a card and in the calendar.
 * @csspart calendar - A button that opens the calendar of daily games.
 * @csspart calendar-screen - The calendar.
 * @csspart calendar-day - A day in the calendar.
 * @csspart counted - A day that counts for a streak.
 * @csspart played - Any other day that was begun.
 * @csspart earlier - The calendar's button for the month before.
 * @csspart later - The calendar's button for the month after.
 * @csspart daily - A button for today's game.
 * @csspart invitation - The card that offers a day's game before a friend's replay of it.
 * @csspart remedy - The button that an error message offers.
 * @csspart pad - Each of the four direction buttons.
 * @csspart pad-toggle - The setting that shows or hides the direction buttons.
 * @cssprop --arcade-board - Background of the board.
 * @cssprop --arcade-cell - Background of an empty cell.
 * @cssprop [--arcade-gap=8% of a cell] - The space between tiles, as a length.
 */
export class Game2048 extends GameElement<Types, TextKey> {
  /** Any text: the same seed and moves give the same game. `daily` is the day's game. */
  @property() seed: string | number | null = null;

  /** A position to start from, as in `2 . / 4 8`. It beats a child `<script type="text/plain">`, which beats `src`. */
  @property() source: string | null = null;

  /** Names the parameter of the URL's fragment in which replays are shared and arrive. */
  @property() share: string | null = null;

  /** The opening screen. */
  @property() screen: 'game' | 'home' = 'game';

  /** A label, picture or colours for each tile value. */
  @property({ attribute: false }) tiles: TileLooks | null = null;

  #autoplay = false;
  #timeZone = readTimeZone(null);
  #fourChance = readFourChance(null);
  #undoLimit = readUndoLimit(null);
  #target = readTarget(null);
  #moveLimit = readMoveLimit(null);
  #timeLimit = readTimeLimit(null);

  /** @internal */
  protected readonly controller = new GameController({
    bests: this.store.table(BEST),
    days: this.store.table(DAY),
    games: () => this.store.games(),
    update: (playthrough) => this.store.updateGame(playthrough),
  });
  readonly #features = createFeatures(this.featureHost, this);
  readonly #size = new PageSize(this);

  /** @internal */
  protected readonly commands: CommandMap<Command> = {
    ...this.controller.commands,
    steer: ({ direction }) => this.#features.steering.steer(direction),
    hint: () => void this.hint().catch(ignore),
    'rate-moves': () => this.#features.analysis.turnOn(),
    quit: () => this.#features.quit.quit(),
    review: ({ session }) => this.#features.review.show(session),
    'hide-result': () => this.#features.result.hide(),
    'check-time': (command) => {
      // A tab that was hidden must not end a stale copy of the game.
      if (this.controller.endReason) this.autosave.catchUp();
      return this.controller.commands['check-time'](command);
    },
  };

  constructor() {
    super(DEFINITION);
    this.controller.observe({ changed: () => this.#size.reflect(this.controller.game) });
    this.assemble(pageReader(this, this.#size), this.#features);
  }

  /**
   * Columns, from 2 to 8. It follows the size buttons and a loaded file.
   * @default 4
   */
  @property()
  get width(): number {
    return this.#size.shown.width;
  }

  set width(value: number | string | null) {
    this.#size.ask('width', readSide('width', value));
  }

  /**
   * Rows, from 2 to 8. It follows the size buttons and a loaded file.
   * @default 4
   */
  @property()
  get height(): number {
    return this.#size.shown.height;
  }

  set height(value: number | string | null) {
    this.#size.ask('height', readSide('height', value));
  }

  /**
   * The chance that a new tile is a 4. A game under way keeps the chance that it began with.
   * @default 0.1
   */
  @property({ attribute: 'four-chance' })
  get fourChance(): number {
    return this.#fourChance;
  }

  set fourChance(value: number | string | null) {
    this.#fourChance = readFourChance(value);
  }

  /** The winning tile, rounded up to a power of two. Unset, it is 2048, or 2 to the power of the cell count if that is less. */
  @property()
  get target(): number | null {
    return this.#target;
  }

  set target(value: number | string | null) {
    this.#target = readTarget(value);
  }

  /**
   * How many moves undo can take back, from 0 to 5.
   * @default 5
   */
  @property({ attribute: 'undo-limit' })
  get undoLimit(): number {
    return this.#undoLimit;
  }

  set undoLimit(value: number | string | null) {
    this.#undoLimit = readUndoLimit(value);
  }

  /** The game ends after this many moves, up to a million. 0 is no limit. */
  @property({ attribute: 'move-limit' })
  get moveLimit(): number | null {
    return this.#moveLimit;
  }

  set moveLimit(value: number | string | null) {
    this.#moveLimit = readMoveLimit(value);
  }

  /** The game ends this many seconds after its first move, up to a day. 0 is no limit. */
  @property({ attribute: 'time-limit' })
  get timeLimit(): number | null {
    return this.#timeLimit;
  }

  set timeLimit(value: number | string | null) {
    this.#timeLimit = readTimeLimit(value);
  }

  /**
   * The game plays itself, until a key, a tap or the Stop button ends it.
   * @default false
   */
  @property({ type: Boolean, converter: FLAG, reflect: true })
  get autoplay(): boolean {
    return this.#autoplay;
  }

  set autoplay(value: boolean | '' | null) {
    this.#autoplay = readFlag(value);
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

  /** Reverses an undo, and returns whether anything changed. */
  redo(): boolean {
    return this.dispatch({ type: 'redo' });
  }

  /** Ends the game for good, and returns whether anything changed. */
  end(): boolean {
    this.autosave.catchUp();
    this.gameSource.cancelLoad();
    return this.dispatch({ type: 'end' });
  }

  /** Loads a `.2048` file, or rejects with an `ArcadeError`. `recover` accepts a damaged undo history. */
  override load(data: FileData, options: { recover?: boolean } = {}): Promise<void> {
    return this.loadFile({ data, recover: options.recover });
  }

  /** The game as a `.2048` file, in the layout that it was loaded from, or else `standard`. */
  save(options: { layout?: SaveLayout } = {}): Blob {
    return saveBlob(this.synced.session, options.layout);
  }

  /** Shows and announces the best direction, and gives it. `null` if there is none, or if the board changes first. */
  hint(): Promise<Direction | null> {
    return this.#features.hint.show(this.synced.game);
  }

  /** Shows and announces the ratings of all four moves, and gives them. `null` if the board changes first. */
  analyze(): Promise<Ratings | null> {
    return this.#features.analysis.show(this.synced.game);
  }

  /** The game so far as a short URL-safe string. */
  replay(): string {
    return encodeReplay(this.synced.game);
  }

  /** Shows a replay over the player's game, or rejects with an `ArcadeError`. */
  watch(replay: string): Promise<void> {
    return this.#features.replay.watch(replay);
  }

  /** The result in a few lines for a chat, with the page's link. It gives away no move. */
  shareText(): string {
    this.catchUp();
    return this.#features.result.share.text;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated && this.screen === 'home') this.controller.startAtMenu();
    super.willUpdate(changed);
  }

  protected override render(): TemplateResult {
    const { state, game, session, screen, previous } = this.controller;
    const overlay = screen === 'saves' ? this.#renderSaves() : this.renderFeatures('overlay');
    const statusBar = html`<status-bar
      class="status"
      part="status-bar"
      ?inert=${!!overlay}
      .state=${state}
      .report=${game.report}
      .limits=${session}
      .pageContent=${html`<slot name="status"></slot>`}
      .bringsBack=${!!previous}
      .controls=${this.shown}
      .text=${this.text}
      @command=${this.onCommand}
    ></status-bar>`;
    const board = html`<board-view
      class="stage"
      ?inert=${this.isBoardCovered}
      .game=${game}
      .looks=${this.tiles}
      .text=${this.text}
      .playable=${!this.readOnly && !overlay}
      .marks=${this.renderFeatures('board')}
      @command=${this.onCommand}
    ></board-view>`;
    return this.renderFrame([this.shown.length ? statusBar : nothing, board], overlay);
  }

  #renderSaves(): TemplateResult {
    return html`<div class="overlay" part="overlay">
      <save-menu
        part="save-menu"
        exportparts=${SAVE_MENU_PARTS}
        role="dialog"
        aria-label=${this.text.get('saves')}
        .saves=${this.#features.saves.list}
        .looks=${this.tiles}
        .text=${this.text}
        @command=${this.#features.saves.onCommand}
      ></save-menu>
    </div>`;
  }

  /** @internal */
  protected describe(change: Change): string | undefined {
    // A screen reader could not keep up with autoplay.
    if (this.autoplay && !this.controller.endReason) return undefined;
    return describeChange(change, this.controller, this.text, this.tiles);
  }

  /** @internal */
  protected eventsFor(change: Change): Emitted<Game2048EventMap>[] {
    return eventsFor(change, this.controller);
  }
}
