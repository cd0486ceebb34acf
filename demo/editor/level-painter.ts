import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Kit } from './kit.js';
import { cellAt, spotsBetween, widthOf, type Sheet, type Spot } from './sheet.js';

/** Some cells of a stroke. All of one drag have the same `stroke`. */
export interface Dab {
  spots: Spot[];
  stroke: object;
  /** `toggle` takes the brush off a cell that has it. */
  action: 'paint' | 'toggle' | 'erase' | 'cancel';
}

/** A finger cannot pick a smaller cell, so the board scrolls instead. */
const CELL_PX = { least: 28, most: 64 };
const STEPS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [0, -20],
  PageDown: [0, 20],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const within = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Draws the cells that are in view, and reports where the pointer or the keys paint. */
@customElement('level-painter')
export class LevelPainter extends LitElement {
  @property({ attribute: false }) kit!: Kit;
  @property({ attribute: false }) sheet!: Sheet;
  @property({ attribute: false }) faults: Spot[] = [];

  @state() private cursor: Spot = { row: 0, column: 0 };
  @query('.paper') private paper!: HTMLElement;
  @query('.viewport') private viewport?: HTMLElement;
  /** A frame later, since drawing changes the height that is observed. */
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.requestUpdate()));
  /** How far the board can scroll, in pixels. */
  #spare = { across: 0, down: 0 };
  #drag?: { pointerId: number; isErasing: boolean; hasMoved: boolean };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('sheet')) this.cursor = this.#onBoard(this.cursor);
  }

  protected override render(): TemplateResult {
    const { cursor, kit, sheet } = this;
    const size = {
      '--cell': `${this.#cellPx}px`,
      '--columns': widthOf(sheet),
      '--rows': sheet.rows.length,
    };
    const names = cellAt(sheet, cursor).map((id) => this.#brush(id)?.label ?? id);
    return html`<div
        class="viewport"
        role="application"
        tabindex="0"
        aria-label="Board"
        aria-describedby="painter-keys"
        @scroll=${() => this.requestUpdate()}
        @keydown=${this.#onKey}
      >
        <div
          class="paper of-${kit.name}"
          style=${styleMap(size)}
          @pointerdown=${this.#onPress}
          @pointermove=${this.#onMove}
          @pointerup=${this.#onRelease}
          @pointercancel=${this.#onCancel}
          @contextmenu=${(event: Event) => event.preventDefault()}
        >
          ${this.#renderCells()} ${kit.startIn && this.#renderAt(kit.startIn(this.sheet), 'start')}
          ${this.faults.slice(0, 100).map((spot) => this.#renderAt(spot, 'fault'))}
          ${this.#renderAt(cursor, 'cursor')}
        </div>
      </div>
      ${this.#renderSlider('Scroll across', 'scrollLeft', this.#spare.across)}
      ${this.#renderSlider('Scroll down', 'scrollTop', this.#spare.down)}
      <p class="place" aria-live="polite">
        Row ${cursor.row + 1}, column ${cursor.column + 1}:
        ${names.join(', ').toLowerCase() || kit.emptyLabel}
      </p>`;
  }

  protected override updated(): void {
    const {
      scrollWidth = 0,
      scrollHeight = 0,
      clientWidth = 0,
      clientHeight = 0,
    } = this.viewport ?? {};
    const [across, down] = [scrollWidth - clientWidth, scrollHeight - clientHeight];
    if (across === this.#spare.across && down === this.#spare.down) return;
    this.#spare = { across, down };
    this.requestUpdate();
  }

  /** A finger on the board paints, and a phone shows no scroll bar to drag. */
  #renderSlider(label: string, offset: 'scrollLeft' | 'scrollTop', max: number): unknown {
    const { viewport } = this;
    if (!viewport || max <= 0) return nothing;
    const scroll = ({ target }: Event) =>
      (viewport[offset] = (target as HTMLInputElement).valueAsNumber);
    return html`<label class="slider">
      ${label}<input
        type="range"
        max=${max}
        .value=${live(String(viewport[offset]))}
        @input=${scroll}
      />
    </label>`;
  }

  get #cellPx(): number {
    const side = Math.max(widthOf(this.sheet), this.sheet.rows.length);
    return within(Math.floor((this.clientWidth - 2) / side), CELL_PX.least, CELL_PX.most);
  }

  #brush(id: string) {
    return this.kit.palette.find((brush) => brush.id === id);
  }

  #renderAt({ row, column }: Spot, kind: string, content: unknown = nothing): TemplateResult {
    const translate = `${column * 100}% ${row * 100}%`;
    return html`<div class="cell ${kind}" aria-hidden="true" style=${styleMap({ translate })}>
      ${content}
    </div>`;
  }

  #renderCells(): unknown {
    const { scrollLeft = 0, scrollTop = 0 } = this.viewport ?? {};
    const inView = (offset: number, length: number) => {
      const count = Math.ceil(length / this.#cellPx) + 8;
      return Array.from(
        { length: count },
        (_, step) => Math.floor(offset / this.#cellPx) - 4 + step,
      );
    };
    const columns = inView(scrollLeft, this.clientWidth);
    const spots = inView(scrollTop, innerHeight)
      .flatMap((row) => columns.map((column) => ({ row, column })))
      .filter((spot) => cellAt(this.sheet, spot).length);
    const artOf = (id: string) => this.#brush(id)?.art ?? html`<span class="other">${id}</span>`;
    return repeat(
      spots,
      ({ row, column }) => `${row},${column}`,
      (spot) => this.#renderAt(spot, '', cellAt(this.sheet, spot).map(artOf)),
    );
  }

  #onBoard({ row, column }: Spot): Spot {
    return {
      row: within(row, 0, this.sheet.rows.length - 1),
      column: within(column, 0, widthOf(this.sheet) - 1),
    };
  }

  #spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { left, top } = this.paper.getBoundingClientRect();
    const cellsIn = (length: number) => Math.floor(length / this.#cellPx);
    return this.#onBoard({ row: cellsIn(clientY - top), column: cellsIn(clientX - left) });
  }

  #dab(action: Dab['action'], spots: Spot[], stroke: object = {}): void {
    this.dispatchEvent(new CustomEvent<Dab>('dab', { detail: { action, spots, stroke } }));
  }

  #onPress(event: PointerEvent): void {
    if (!event.isPrimary || event.button === 1) return;
    this.paper.setPointerCapture(event.pointerId);
    const isErasing = event.button === 2;
    this.#drag = { pointerId: event.pointerId, isErasing, hasMoved: false };
    this.cursor = this.#spotOf(event);
    this.#dab(isErasing ? 'erase' : 'toggle', [this.cursor], this.#drag);
  }

  #onMove(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    const spots = spotsBetween(this.cursor, this.#spotOf(event));
    if (!spots.length) return;
    // A drag that starts on the brush's own kind goes on from it, and does not take it off.
    if (!drag.hasMoved) spots.unshift(this.cursor);
    drag.hasMoved = true;
    this.cursor = spots[spots.length - 1];
    this.#dab(drag.isErasing ? 'erase' : 'paint', spots, drag);
  }

  #onRelease(): void {
    this.#drag = undefined;
  }

  /** A second finger has made it a zoom. */
  #onCancel(): void {
    if (this.#drag) this.#dab('cancel', [], this.#drag);
    this.#drag = undefined;
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const [from, step] = [this.cursor, STEPS[key]];
    if (ctrlKey || metaKey || altKey) return;
    if (step) {
      this.cursor = this.#onBoard({ row: from.row + step[0], column: from.column + step[1] });
      if (shiftKey) this.#dab('paint', [from, ...spotsBetween(from, this.cursor)]);
    } else if (key === ' ' || key === 'Enter') this.#dab('toggle', [from]);
    else if (key === 'Delete' || key === 'Backspace') this.#dab('erase', [from]);
    else return;
    event.preventDefault();
    await this.updateComplete;
    this.querySelector('.cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
