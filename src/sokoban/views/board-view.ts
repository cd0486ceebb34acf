import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { translationToCell } from '../../shared/ui/cell-translation.js';
import { classOf, translationTo, type Shot } from '../../shared/ui/shot.js';
import { paceAt } from '../../shared/ui/motion.js';
import { GridView } from '../../shared/ui/grid-view.js';
import type { Command } from '../commands.js';
import { describeCell, groundOf } from '../describe.js';
import type { Game } from '../engine/game.js';
import type { History } from '../engine/history.js';
import type { Level } from '../engine/level.js';
import { stuckIn } from '../stuck-boxes.js';
import type { TextKey } from '../text/en.js';
import { areaFor, cellsIn, indexIn, isDrawnInPart, type Area } from './drawn-area.js';
import { onGestures } from './gestures.js';
import { Glides } from './glides.js';
import { mapOf } from './map.js';
import { renderBoxes, renderGoals, renderSquirrel } from './pieces.js';
import type { HintedPush } from './pieces.js';

/** The boxes that are not where they were, by number. */
function movedBoxes(before: Game, { boxes }: Game): number[] {
  return boxes === before.boxes
    ? []
    : [...boxes.keys()].filter((box) => boxes[box] !== before.boxes[box]);
}

/** The cells that a box has left or entered, and those where one has become stuck or free. */
function cellsThatChanged(before: Game, game: Game): number[] {
  if (game.boxes === before.boxes) return [];
  const [wasStuck, isStuck] = [stuckIn(before), stuckIn(game)];
  return [
    ...movedBoxes(before, game).flatMap((box) => [before.boxes[box], game.boxes[box]]),
    ...game.boxes.filter((_, box) => isStuck[box] !== wasStuck[box]),
  ];
}

function renderRows(area: Area): TemplateResult[] {
  const renderCell = (cell: number) =>
    html`<div role="gridcell" part="cell ${groundOf(area.level, cell)}"></div>`;
  return cellsIn(area).map((row) => html`<div role="row">${row.map(renderCell)}</div>`);
}

/**
 * Draws a level, or the area around the view of a huge one. A move touches only what has changed.
 * @element board-view
 */
export class BoardView extends GridView<Command, TextKey> {
  @property({ attribute: false }) history!: History;
  @property({ attribute: false }) facing = 0;
  @property({ attribute: false }) hinted?: HintedPush;
  @property({ attribute: false }) shot!: Shot;
  /** A template to lay over the board's corner. */
  @property({ attribute: false }) corner: unknown;

  @query('.world', true) private world!: HTMLElement;
  @query('.boxes', true) private boxes!: HTMLElement;
  @query('[part=player]', true) private player!: HTMLElement;
  readonly #glides = new Glides();
  /** The part of the level that is drawn. It is set before the first render. */
  #area!: Area;
  #drawn?: { area: Area; cells: HTMLElement[] };
  #labelled?: Area;
  #aimed?: HTMLElement;
  #viewPlace = '';

  constructor() {
    super();
    onGestures(this, {
      game: () => (this.playable ? this.history.game : undefined),
      cellAt: (event) => this.#cellAt(event),
      aim: (cell) => {
        this.#aimed?.classList.remove('aimed');
        this.#aimed = this.#elementOf(cell ?? -1);
        this.#aimed?.classList.add('aimed');
      },
      isCropped: () => this.shot.isCropped,
      pan: (across, down) => this.send({ type: 'pan', across, down }),
      report: (gesture) => this.send({ type: 'gesture', ...gesture }),
    });
  }

  /** A running animation would keep a removed game in memory. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#glides.stop();
  }

  protected override get entryIndex(): number {
    // The view may have been dragged away from the squirrel.
    return Math.max(0, indexIn(this.#area, this.history.game.player));
  }

  protected override get cells(): HTMLElement[] {
    const area = this.#area;
    if (this.#drawn?.area !== area) this.#drawn = { area, cells: Array.from(super.cells) };
    return this.#drawn.cells;
  }

  protected override willUpdate(): void {
    this.#area = areaFor(this.history.game.level, this.shot, this.#area);
  }

  protected override render(): TemplateResult {
    const [{ game }, area, { shot, hinted }] = [this.history, this.#area, this];
    const { level, boxes } = game;
    const showsMap = shot.isWhole && isDrawnInPart(level);
    const world = html`<div class="world ${showsMap ? 'mapped' : ''}">
      ${guard([area], () => renderRows(area))}
      <div aria-hidden="true">${guard([area], () => renderGoals(area))}</div>
      <div class="boxes" aria-hidden="true">
        ${guard([area, boxes, hinted], () => renderBoxes(game, area, hinted))}
      </div>
      ${renderSquirrel(game, this.facing)}
      ${showsMap ? html`<div part="map">${mapOf(game)}</div>` : nothing}
    </div>`;
    const grid = this.renderGrid(level.width, level.height, world, classOf(shot));
    return html`${grid}${this.corner}`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { game, trail } = this.history;
    const before = changed.has('history') ? changed.get('history')?.game : game;
    if (this.#labelled !== this.#area || changed.has('text')) this.#placeArea();
    if (before?.level !== game.level) {
      this.#layOut(game.level);
      this.#follow(false);
    } else if (before !== game) {
      const route = paceAt(this) ? trail : [];
      this.#label([before.player, game.player, ...cellsThatChanged(before, game)]);
      this.#follow(route.length > 0);
      this.#glide(before, route);
    } else if (changed.has('shot')) this.#follow(false);
  }

  #elementOf(cell: number): HTMLElement | undefined {
    return this.cells[indexIn(this.#area, cell)];
  }

  #placeArea(): void {
    const { rows, columns } = (this.#labelled = this.#area);
    this.world.style.paddingTop = `calc(var(--_cell) * ${rows.first})`;
    this.world.style.paddingLeft = `calc(var(--_cell) * ${columns.first})`;
    this.#label(cellsIn(this.#area).flat());
  }

  #layOut({ width, height }: Level): void {
    this.style.cssText = `--_columns:${width};--_rows:${height}`;
    this.#viewPlace = '';
    this.#glides.stop();
  }

  #label(cells: Iterable<number>): void {
    const { game } = this.history;
    for (const cell of cells) {
      this.#elementOf(cell)?.setAttribute('aria-label', describeCell(game, cell, this.text));
    }
  }

  /** Only a move glides the view. Firefox would otherwise slide a new level in from the side. */
  #follow(glides: boolean): void {
    const place = translationTo(this.shot.centre);
    // An update that leaves the view where it is must not cut a glide short.
    if (place === this.#viewPlace) return;
    this.world.style.translate = this.#viewPlace = place;
    this.world.style.transition = glides ? 'translate calc(.15s * var(--_pace))' : '';
  }

  #glide(before: Game, route: readonly Game[]): void {
    const { game } = this.history;
    const glide = (piece: Element, cellIn: (stop: Game) => number) =>
      this.#glides.start(
        piece,
        route.map((stop) => translationToCell(game.level.width, cellIn(stop))),
      );
    if (game.player !== before.player) glide(this.player, ({ player }) => player);
    for (const box of movedBoxes(before, game)) {
      const piece = this.boxes.querySelector(`[data-box="${box}"]`);
      if (piece) glide(piece, ({ boxes }) => boxes[box]);
    }
  }

  /** Goes by shares of the drawn size, which holds inside a scaled ancestor too. */
  #cellAt({ clientX, clientY }: PointerEvent): number | undefined {
    const { width, height } = this.history.game.level;
    const drawn = this.world.getBoundingClientRect();
    const x = Math.floor(((clientX - drawn.left) / drawn.width) * width);
    const y = Math.floor(((clientY - drawn.top) / drawn.height) * height);
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
  }
}
