import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { childScope } from '../../shared/children.js';
import type { Direction } from '../../shared/core/direction.js';
import { ignore, type ArcadeError } from '../../shared/core/error.js';
import { directionOf } from '../../shared/input/key-name.js';
import type { Messages } from '../../shared/text/text.js';
import { Translator } from '../../shared/text/translator.js';
import { iconButton } from '../../shared/ui/buttons.js';
import { ICONS } from '../../shared/ui/icons.js';
import { plainText } from '../../shared/ui/plain-text.js';
import { applyStyles, createStyledRoot } from '../../shared/ui/styled-root.js';
import type { CommandDetail } from '../../shared/ui/view.js';
import type { Game } from '../engine/game.js';
import { arrows } from '../views/arrows.js';
import { BoardView } from '../views/board-view.js';
import type { TileLooks } from '../views/tile.js';
import { styles } from './board-2048.styles.js';
import { captionOf, showCaption } from './captions.js';
import { describeArrow, describeBoard, describeError } from './describe.js';
import { readDiagram, type Diagram, type Markup } from './diagram.js';
import type { Board2048EventMap } from './events.js';
import { lastDirection } from './line.js';
import { readDirection } from './notation.js';
import { Quiz } from './quiz.js';
import { WORDS } from './text/en.js';
import { translations, type TextKey } from './text/index.js';
import { takeTurn } from './turns.js';

const CHILDREN = childScope({ 'board-view': BoardView });
const LANGUAGES = { english: WORDS, others: translations };
const STEPS: Partial<Record<string, number>> = {
  left: -1,
  right: 1,
  Home: -Infinity,
  End: Infinity,
};
/** In the order of the game's arrow pad. */
const PAD = ['left', 'up', 'down', 'right'] as const satisfies Direction[];

/**
 * A 2048 position for an article: a diagram, a line of moves to step through, or a quiz.
 *
 * @tag board-2048
 * @fires board-step - The reader went to another step of the line.
 * @fires board-answer - The reader tried a move in the quiz.
 * @fires board-error - The position, the line or the answer is wrong, or a language could not load.
 * @slot - Text under the board. A `<pre>` is the position, and the nth item of an `<ol>` is the caption of step n.
 * @slot right - Shown after a right answer.
 * @slot wrong - Shown after a wrong answer.
 * @csspart frame - The box around everything.
 * @csspart board - The board.
 * @csspart cell - Every cell of the board.
 * @csspart tile - Every tile. Each is also `tile-2`, `tile-4` and so on.
 * @csspart badge - The number on a picture tile.
 * @csspart arrow - Each mark of the `arrow`.
 * @csspart button - Every button.
 * @csspart previous - The button for the move before.
 * @csspart next - The button for the move after.
 * @csspart moves - The count of moves in a `line`.
 * @csspart pad - Each of a quiz's four direction buttons.
 * @csspart notice - An error's message.
 * @cssprop --arcade-background - Background of the frame.
 * @cssprop --arcade-text - Colour of the text.
 * @cssprop --arcade-surface - Background of a button.
 * @cssprop --arcade-accent - Background of the arrow, and colour of the focus ring.
 * @cssprop --arcade-accent-text - Colour of the arrow.
 * @cssprop --arcade-board - Background of the board.
 * @cssprop --arcade-cell - Background of an empty cell.
 * @cssprop [--arcade-gap=8% of a cell] - The space between tiles, as a length.
 * @cssprop [--arcade-radius=16px] - How round the corners are.
 * @cssprop [--arcade-font=system-ui, sans-serif] - The font.
 * @cssprop [--arcade-board-max-height=70svh] - The most that the board may be high.
 */
export class Board2048 extends LitElement {
  static override styles = styles;

  /** The position, as in `2 . / 4 8`. It beats a child `<pre>`. */
  @property() source: string | null = null;

  /** A direction to draw between the numbers. */
  @property() arrow: Direction | null = null;

  /** Moves to step through, as in `L D R`, or a replay, which brings its own position. */
  @property() line: string | null = null;

  /** Any text. It decides the new tiles that the line does not place. */
  @property() seed: string | number | null = null;

  /** The right directions, as in `left` or `L D`. They make the board a quiz. */
  @property() answer: string | null = null;

  /** `auto` follows the reader's system. */
  @property() theme: 'auto' | 'light' | 'dark' = 'auto';

  /** A label, picture or colours for each tile value. */
  @property({ attribute: false }) tiles: TileLooks | null = null;

  /** The page's own words, by key. */
  @property({ attribute: false }) strings: Messages<TextKey> | null = null;

  readonly #translator = new Translator<TextKey>(this, LANGUAGES, {
    fail: (error) => this.#emit('board-error', { error: error as ArcadeError }),
    withdraw: ignore,
  });
  readonly #quiz = new Quiz(this);
  #observer?: MutationObserver;
  #read?: { markup: Markup; diagram: Diagram };
  #drawn?: Game;
  #reported?: ArcadeError;
  #step = 0;
  #message = '';

  constructor() {
    super();
    this.renderOptions.creationScope = CHILDREN;
  }

  /**
   * How many of the line's moves are on show. It follows the reader.
   * @default 0
   */
  @property()
  get step(): number {
    return Math.min(this.#step, this.#diagram.line.length);
  }

  set step(value: number | string | null) {
    this.#step = Math.max(0, Math.floor(Number(value)) || 0);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The parser or a framework may add the children later.
    this.#observer ??= new MutationObserver(() => this.requestUpdate());
    this.#observer.observe(this, { childList: true, subtree: true, characterData: true });
  }

  /** @internal */
  adoptedCallback(): void {
    applyStyles(this);
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<BoardView>('.stage')?.focus(options);
  }

  protected override createRenderRoot(): ShadowRoot {
    return createStyledRoot(this);
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasUpdated) return this.performUpdate();
    const room = Object.assign(document.createElement('div'), { className: 'room' });
    this.renderRoot?.append(room);
    await takeTurn();
    room.remove();
    this.performUpdate();
  }

  protected override render(): TemplateResult {
    const { text } = this.#translator;
    const { line, answers, error } = this.#diagram;
    const controls = answers.length ? this.#renderPad() : line.length ? this.#renderSteps() : null;
    return html`<div class="frame theme-${this.theme}" part="frame" lang=${text.language}>
      <div class="play">
        ${this.#renderBoard(!!controls)} ${controls}
        <slot class=${line.length ? 'captions' : ''}></slot>
        ${controls && this.#renderStatus()}
        ${error && html`<p part="notice" dir="auto">${plainText(describeError(error, text))}</p>`}
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { line, error } = this.#diagram;
    this.#translator.markLanguages();
    showCaption(this, line.length ? this.step : undefined);
    if (error === this.#reported) return;
    this.#reported = error;
    if (error) this.#emit('board-error', { error });
  }

  #renderBoard(isPlayable: boolean): TemplateResult {
    const { text } = this.#translator;
    const { line, answers } = this.#diagram;
    const game = this.#quiz.tried ?? line.gameAfter(this.step);
    // Only one move forward can be shown as a slide.
    const follows = game.step - 1 === this.#drawn?.step;
    this.#drawn = game;
    const arrow = this.#quiz.tried ? undefined : readDirection(this.arrow ?? '');
    const aboutArrow = arrow ? ` ${describeArrow(arrow, text)}` : '';
    return html`<board-view
      class="stage"
      role=${isPlayable ? nothing : 'img'}
      aria-label=${isPlayable ? nothing : describeBoard(game, this.tiles, text) + aboutArrow}
      .game=${follows ? game : { ...game, report: undefined }}
      .looks=${this.tiles}
      .text=${text}
      .playable=${isPlayable}
      .instructions=${text.get(answers.length ? 'asking' : 'stepping') + aboutArrow}
      .letsPageScroll=${!answers.length}
      .marks=${arrow && arrows(game, arrow)}
      @command=${this.#onSwipe}
      @keydown=${this.#onKey}
    ></board-view>`;
  }

  #renderSteps(): TemplateResult {
    const { text } = this.#translator;
    const [step, { length }] = [this.step, this.#diagram.line];
    const button = (part: 'previous' | 'next', by: number, spent: boolean) =>
      iconButton(ICONS[part], {
        part,
        label: text.get(part),
        spent,
        click: () => this.#stepBy(by),
      });
    return html`<div class="bar" role="group" @keydown=${this.#onKey}>
      ${button('previous', -1, step === 0)}
      <span part="moves">${plainText(`${text.number(step)} / ${text.number(length)}`)}</span>
      ${button('next', 1, step === length)}
    </div>`;
  }

  #renderPad(): TemplateResult {
    const { text } = this.#translator;
    const button = (direction: Direction) =>
      iconButton(ICONS[direction], {
        part: 'pad',
        label: text.get(direction),
        click: () => this.#attempt(direction),
      });
    return html`<div class="bar" role="group" @keydown=${this.#onKey}>${PAD.map(button)}</div>`;
  }

  #renderStatus(): TemplateResult {
    const { text } = this.#translator;
    const { verdict } = this.#quiz;
    const fallback = plainText(text.get(verdict === 'right' ? 'correct' : 'incorrect'));
    return html`<div role="status">
      <p class="announcer">${plainText(this.#message)}</p>
      ${verdict && html`<slot name=${verdict}><p dir="auto">${fallback}</p></slot>`}
    </div>`;
  }

  /** The diagram is read again only when the markup has changed. */
  get #diagram(): Diagram {
    const pre = [...this.children].find((child) => child.matches('pre:not([slot])'));
    const markup: Markup = {
      position: this.source || (pre?.textContent ?? ''),
      line: this.line ?? '',
      seed: this.seed,
      answer: this.answer ?? '',
      step: this.answer ? this.#step : 0,
    };
    const read = this.#read;
    const names = Object.keys(markup) as (keyof Markup)[];
    if (read && names.every((name) => read.markup[name] === markup[name])) return read.diagram;
    this.#quiz.reset();
    this.#drawn = undefined;
    this.#read = { markup, diagram: readDiagram(markup) };
    return this.#read.diagram;
  }

  #onSwipe({ detail }: CustomEvent<CommandDetail<{ direction: Direction }>>): void {
    const { direction } = detail.command;
    if (this.#diagram.answers.length) this.#attempt(direction);
    else this.#stepBy(STEPS[direction] ?? 0);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = directionOf(event);
    const isQuiz = this.#diagram.answers.length > 0;
    const by = STEPS[direction ?? event.key];
    if (isQuiz ? !direction : !by) return;
    // A slide deck around the board must not turn its page too.
    event.preventDefault();
    event.stopPropagation();
    if (!isQuiz) this.#stepBy(by ?? 0);
    else if (direction && !event.repeat) this.#attempt(direction);
  }

  #stepBy(count: number): void {
    const { text } = this.#translator;
    const { line } = this.#diagram;
    const step = Math.max(0, Math.min(this.step + count, line.length));
    if (step === this.step) return;
    this.step = step;
    const direction = lastDirection(line.gameAfter(step));
    const place = text.get('position', { count: step, total: line.length });
    this.#message = [place, direction && text.get(direction), captionOf(this, step)]
      .filter(Boolean)
      .join('. ');
    this.#emit('board-step', { step });
  }

  #attempt(direction: Direction): void {
    const { text } = this.#translator;
    const { line, answers } = this.#diagram;
    const correct = answers.includes(direction);
    const moved = this.#quiz.attempt(line.gameAfter(this.step), direction, correct);
    this.#message = moved
      ? text.get(direction)
      : text.get('blocked', { direction: text.get(direction) });
    this.requestUpdate();
    if (moved) this.#emit('board-answer', { direction, correct });
  }

  #emit<Type extends keyof Board2048EventMap>(
    type: Type,
    detail: Board2048EventMap[Type]['detail'],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
