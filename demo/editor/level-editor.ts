import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { applyLooks } from '../looks.js';
import { Checker } from './checker.js';
import { renderDrafts } from './draft-list.js';
import type { Kit, Verdict } from './kit.js';
import { KITS } from './kits/index.js';
import './level-outlets.js';
import './level-painter.js';
import type { Dab } from './level-painter.js';
import { paintableSheet } from './paintable-sheet.js';
import { cellAt, erased, painted, resized, widthOf, type Sheet } from './sheet.js';
import { renderSide, renderTools, toolsOf } from './tools.js';
import { Work } from './work.js';

/** Typing that pauses for this long begins a new step to undo. */
const TYPING_PAUSE_MS = 1000;
const UNSTORED = 'This browser will not store your work. Download it before you leave.';

function sentenceOf({ message, spots = [] }: Verdict): string {
  if (!spots.length || /\brow \d/.test(message)) return message;
  return `${message} See row ${spots[0].row + 1}, column ${spots[0].column + 1}.`;
}

/** A level as a board to paint and as text. The text is the one source, and the board is read from it. */
@customElement('level-editor')
export class LevelEditor extends LitElement {
  @property() game!: Kit['name'];
  /** The game's page, from the site's root. */
  @property() playground = '';

  @state() private tool?: string;
  @state() private isPlaying = false;
  @state() private sizeProblem = '';

  readonly #checker = new Checker(this);
  #work?: Work;
  #read?: { text: string; sheet: Sheet };
  #checkedText?: string;
  #stroke?: { id: object; textBefore: string; sheetBefore: Sheet };
  #typing = { lastAt: -Infinity };

  get work(): Work {
    return (this.#work ??= new Work(this, this.game, this.#kit.example));
  }

  protected override createRenderRoot(): HTMLElement {
    this.addEventListener('keydown', (event) => this.#onKey(event));
    return this;
  }

  protected override willUpdate(): void {
    this.tool ??= this.#kit.palette[0].id;
    if (this.#checkedText === this.#text) return;
    this.#checkedText = this.#text;
    this.#checker.check(this.#kit, this.#text, this.#sheet);
    this.sizeProblem = '';
    this.isPlaying = false;
  }

  protected override render(): TemplateResult {
    const [kit, { work, isPlaying }, { verdict, isValid }] = [this.#kit, this, this.#checker];
    return html`<div class="easel">
        <div class="chips">
          <button id="play" class="primary" ?disabled=${!isValid} @click=${this.#togglePlay}>
            ${isPlaying ? 'Back to painting' : 'Play it'}
          </button>
          ${isPlaying ? nothing : this.#renderHistory()}
        </div>
        ${isPlaying ? this.#renderGame() : this.#renderPainter()}
        <p id="verdict" class=${verdict.tone} role="status">${sentenceOf(verdict)}</p>
      </div>
      <div class="desk">
        ${this.#renderSize()}
        <label>
          The same as text
          <textarea
            id="text"
            rows="11"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
            .value=${live(this.#text)}
            @input=${this.#onType}
          ></textarea>
        </label>
        <p class="problem" role="alert">${work.isUnstored ? UNSTORED : ''}</p>
        <div class="chips">
          <button id="blank" @click=${() => work.turnTo(kit.blank)}>Start afresh</button>
          <button id="example" @click=${() => work.turnTo(kit.example)}>Fill in an example</button>
        </div>
        <h2>Share it</h2>
        <level-outlets
          .kit=${kit}
          .text=${this.#text}
          .isValid=${isValid}
          .warning=${verdict.tone === 'bad' ? verdict.message : ''}
          .playground=${this.playground}
        ></level-outlets>
        <p id="painter-keys">
          On the board, the arrows move, Space paints or unpaints, Shift with an arrow draws a line,
          and Delete erases. The digits choose a brush.
        </p>
        ${renderDrafts(work)}
      </div>`;
  }

  get #kit(): Kit {
    return KITS[this.game];
  }

  get #text(): string {
    return this.work.draft.text;
  }

  get #sheet(): Sheet {
    const text = this.#text;
    if (this.#read?.text !== text) this.#read = { text, sheet: paintableSheet(this.#kit, text) };
    return this.#read.sheet;
  }

  #renderHistory(): TemplateResult {
    const { work } = this;
    return html`<button id="undo" ?disabled=${!work.canUndo} @click=${() => work.undo()}>
        Undo
      </button>
      <button id="redo" ?disabled=${!work.canRedo} @click=${() => work.redo()}>Redo</button>`;
  }

  #renderGame(): TemplateResult {
    const tag = unsafeStatic(`game-${this.game}`);
    return staticHtml`<${tag} id="game" no-storage keyboard="page" ${ref(applyLooks)} .source=${this.#text}></${tag}>`;
  }

  #renderPainter(): TemplateResult {
    if (!widthOf(this.#sheet))
      return html`<p>The text has no board that can be painted. Type one, or start afresh.</p>`;
    return html`${renderTools(this.#kit, this.tool, (id) => (this.tool = id))}
      <level-painter
        .kit=${this.#kit}
        .sheet=${this.#sheet}
        .faults=${this.#checker.verdict.spots ?? []}
        @dab=${({ detail }: CustomEvent<Dab>) => this.#dab(detail)}
      ></level-painter>`;
  }

  #renderSize(): TemplateResult {
    const [width, height] = [widthOf(this.#sheet), this.#sheet.rows.length];
    return html`<div class="chips" ?hidden=${!width}>
        ${renderSide({ name: 'width', value: width, resize: (to) => this.#resize(to, height) })}
        ${renderSide({ name: 'height', value: height, resize: (to) => this.#resize(width, to) })}
      </div>
      <p id="size-problem" class="problem" role="status">${this.sizeProblem}</p>`;
  }

  async #togglePlay(): Promise<void> {
    this.isPlaying = !this.isPlaying;
    await this.updateComplete;
    const game = this.querySelector<LitElement>('#game');
    await game?.updateComplete;
    game?.focus({ preventScroll: true });
    game?.scrollIntoView({ block: 'nearest' });
  }

  #resize(width: number, height: number): void {
    const [kit, { least, mostColumns, mostRows }] = [this.#kit, this.#kit.size];
    const fits = (side: number, most: number) =>
      Number.isInteger(side) && side >= least && side <= most;
    if (fits(width, mostColumns) && fits(height, mostRows))
      this.work.edit(kit.write(resized(this.#sheet, width, height, kit.standsOnGround)));
    else
      this.sizeProblem = `A board is ${least} to ${mostColumns} cells wide, and ${least} to ${mostRows} high.`;
  }

  #dab({ action, spots, stroke }: Dab): void {
    if (this.#stroke?.id !== stroke)
      this.#stroke = { id: stroke, textBefore: this.#text, sheetBefore: this.#sheet };
    if (action === 'cancel') return this.work.edit(this.#stroke.textBefore, stroke);
    const kit = this.#kit;
    const brush = action === 'erase' ? undefined : kit.palette.find(({ id }) => id === this.tool);
    // A piece that is dragged about leaves what it passes over as it was.
    const sheet = brush?.isUnique ? this.#stroke.sheetBefore : this.#sheet;
    const paints = brush && !(action === 'toggle' && cellAt(sheet, spots[0]).includes(brush.id));
    const next = paints ? painted(sheet, spots, brush, kit.palette) : erased(sheet, spots, brush);
    this.work.edit(kit.write(next), stroke);
  }

  #onType({ target, timeStamp }: Event): void {
    if (timeStamp - this.#typing.lastAt > TYPING_PAUSE_MS) this.#typing = { lastAt: 0 };
    this.#typing.lastAt = timeStamp;
    this.work.edit((target as HTMLTextAreaElement).value, this.#typing);
  }

  /** One history serves the board and the text, so the text field's own undo gives way. */
  #onKey(event: KeyboardEvent): void {
    if (this.isPlaying) return;
    const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    const isOnBoard = !!(event.target as Element).closest('level-painter');
    if (isCommand && (key === 'y' || (key === 'z' && event.shiftKey))) this.work.redo();
    else if (isCommand && key === 'z') this.work.undo();
    else if (!isCommand && isOnBoard && /^[1-9]$/.test(key))
      this.tool = toolsOf(this.#kit).at(Number(key) - 1)?.id ?? this.tool;
    else return;
    event.preventDefault();
  }
}
