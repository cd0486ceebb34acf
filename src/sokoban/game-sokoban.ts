import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { FLAG, readLevel } from '../shared/attributes.js';
import { childScope } from '../shared/children.js';
import type { CommandMap } from '../shared/controller/commands.js';
import type { Direction } from '../shared/core/direction.js';
import { ignore } from '../shared/core/error.js';
import type { Emitted } from '../shared/events.js';
import type { GameDefinition } from '../shared/game-definition.js';
import { GameElement } from '../shared/game-element.js';
import { PageLevel } from '../shared/source/page-choice.js';
import { levelHistory } from '../shared/storage/index.js';
import type { Change, Command } from './commands.js';
import { CONTROLS } from './controls.js';
import { describeChange } from './describe.js';
import { eventsFor, type GameSokobanEventMap, type GameSokobanHint } from './events.js';
import { createFeatures } from './features/index.js';
import { followGesture } from './features/pointing/follow-gesture.js';
import { GameController } from './game-controller.js';
import { gameStyles } from './game-sokoban.styles.js';
import { pageReader } from './page-reader.js';
import { saveBlob } from './save-blob.js';
import { finishesIn } from './stored-progress.js';
import { FORMAT } from './stored.js';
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
 * Sokoban: a squirrel pushes boxes of nuts onto goals.
 *
 * @tag game-sokoban
 * @fires game-move - A move was played.
 * @fires game-undo - A move, a restart, or the player's change of level or file was taken back.
 * @fires game-won - A move solved the level.
 * @fires game-save - The player downloaded the game.
 * @csspart level - The counter of the level.
 * @csspart moves - The counter of moves.
 * @csspart pushes - The counter of pushes.
 * @csspart progress - The bar of levels solved.
 * @csspart progress-value - The filled part of the bar of levels solved.
 * @csspart undo - An undo button.
 * @csspart redo - The redo button.
 * @csspart hint - The hint button.
 * @csspart cell - Every cell of the board.
 * @csspart wall - A cell with a wall.
 * @csspart floor - A cell of floor.
 * @csspart outside - A cell that nobody can reach.
 * @csspart goal - Every goal.
 * @csspart tile - Every box.
 * @csspart placed - A box on its goal.
 * @csspart stuck - A box that cannot reach a goal.
 * @csspart hinted - The box that a hint says to push.
 * @csspart player - The squirrel.
 * @csspart advice - The solver's message.
 * @csspart remedy - The undo button that a hint offers in a lost position.
 * @csspart stop - The button that closes the solver's message.
 * @csspart play - A button that plays moves back.
 * @csspart next - The button for the next level.
 * @csspart copy - A button that copies the moves.
 * @csspart copy-level - The button that copies the level.
 * @csspart play-best - The button that plays back the player's best solution.
 * @csspart about - The button that opens a level's notes.
 * @csspart about-level - The screen with a level's notes.
 * @csspart levels - The button that opens the list of levels.
 * @csspart level-picker - The list of levels.
 * @csspart level-button - A level in the list.
 * @csspart solved - A level that has been solved.
 * @csspart helped - A level that was finished with help, and the line on the win card that says so.
 * @csspart under-way - A level that was left half played.
 * @csspart earlier - The button for the list's page before.
 * @csspart later - The button for the list's page after.
 * @csspart other-game - A game listed below the levels, such as a second tab's.
 * @csspart my-games - The menu's entry for the player's collections and backup.
 * @csspart collections - A button that opens the list of collections.
 * @csspart collection-list - The list of collections.
 * @csspart collection - A collection in the list.
 * @csspart delete - The button that takes a collection off the list, or restores it.
 * @csspart saves - The button that opens the screen for files and moves.
 * @csspart save-menu - The screen for files and moves.
 * @csspart field - The text field for moves, and a list in the settings.
 * @csspart built-in - A button that returns to the game's own levels.
 * @csspart whole-view - The button that shows a large level whole.
 * @csspart map - The picture that shows a very large level whole.
 * @csspart level-title - The caption that names the level.
 * @csspart pad - Each of the four direction buttons.
 * @csspart pad-toggle - The setting that shows or hides the direction buttons.
 * @cssprop --arcade-board - Background around the level.
 * @cssprop --arcade-cell - Colour of the floor.
 * @cssprop --arcade-wall - Colour of the walls.
 */
export class GameSokoban extends GameElement<Types, TextKey> {
  /** Level text to play. It beats inline levels and `src`. */
  @property() source: string | null = null;

  /** Lets any box count on any goal. */
  @property({ attribute: 'ignore-colors', type: Boolean, converter: FLAG }) ignoreColors = false;

  /** @internal */
  protected readonly controller = new GameController(
    finishesIn(this.store),
    levelHistory(this.store),
  );
  readonly #features = createFeatures(this.featureHost, this);
  readonly #level = new PageLevel();

  /** @internal */
  protected readonly commands: CommandMap<Command> = {
    ...this.controller.commands,
    gesture: (gesture) => followGesture(gesture, this.featureHost),
    steer: ({ direction }) => this.#features.steering.steer(direction),
    pan: (drag) => this.#features.camera.pan(drag),
    reveal: ({ point }) => this.#features.camera.reveal(point),
    'play-back': (playback) => this.#features.playback.play(playback),
    'stop-playback': () => this.#features.playback.stop(),
    hint: () => void this.hint().catch(ignore),
    'hide-result': () => this.#features.result.hide(),
  };

  constructor() {
    super(DEFINITION);
    this.assemble(pageReader(this, this.#level), this.#features);
  }

  /**
   * The level, from 1. It follows the player. The page may set any, even a locked one.
   * @default 1
   */
  @property()
  get level(): number {
    return this.#level.pending ?? this.controller.index + 1;
  }

  set level(value: number | string | null) {
    this.#level.ask(readLevel(value), this.level);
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

  /** The collection as a `.sok` file, with the player's best solutions and the moves so far on each level. */
  save(): Blob {
    return saveBlob(this.synced, this.store);
  }

  /** Shows and gives the next push, or why there is none. `null` if the level is solved, or if the search is stopped or the board changes first. */
  hint(): Promise<GameSokobanHint | null> {
    return this.#features.hint.show(this.synced.game);
  }

  protected override render(): TemplateResult {
    const { state, history, facing, undoBringsBack } = this.controller;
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
      .history=${history}
      .facing=${facing}
      .hinted=${this.#features.hint.push}
      .text=${this.text}
      .shot=${this.#features.camera.shot}
      .corner=${overlay ? nothing : this.#features.camera.renderButton()}
      .playable=${!this.readOnly && !overlay}
      @command=${this.onCommand}
    ></board-view>`;
    return this.renderFrame([this.shown.length ? statusBar : nothing, board], overlay);
  }

  /** @internal */
  protected describe(change: Change): string | undefined {
    return describeChange(change, this.controller, this.text);
  }

  /** @internal */
  protected eventsFor(change: Change): Emitted<GameSokobanEventMap>[] {
    return eventsFor(change, this.controller);
  }
}
