import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { DIRECTIONS } from '../../shared/core/direction.js';
import { translationBy } from '../../shared/ui/cell-translation.js';
import { classOf, translationTo, type Shot } from '../../shared/ui/shot.js';
import { isInPath } from '../../shared/input/event-path.js';
import { onSwipeOrPan } from '../../shared/input/swipe-or-pan.js';
import { GridView } from '../../shared/ui/grid-view.js';
import type { Command } from '../commands.js';
import { cellAt, DOOR, placeOf, stepsOf } from '../engine/board.js';
import { looseTiles } from '../engine/crumble.js';
import type { Game } from '../engine/game.js';
import type { TextKey } from '../text/en.js';
import { inView, needsMap } from './in-view.js';
import { mapOf } from './map.js';

/** The part name and text key of each kind of tile. A button is a `switch`, since `button` is taken. */
const TILE_NAMES = ['void', 'floor', 'finish', 'switch', 'door'] as const;

const shiftBy = (rows: number, columns: number) => `translate:${translationBy(rows, columns)}`;

/**
 * Draws the board as a grid that a screen reader can walk, and asks for a step on a swipe or a tap.
 * @element board-view
 */
export class BoardView extends GridView<Command, TextKey> {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) noPreview = false;
  /** Other levels are on their way. */
  @property({ attribute: false }) waiting = false;
  /** A template to lay over the player's cell. */
  @property({ attribute: false }) marks: unknown;
  @property({ attribute: false }) shot!: Shot;
  /** A template to lay over the board's corner. */
  @property({ attribute: false }) corner: unknown;

  #swiped = false;

  constructor() {
    super();
    onSwipeOrPan(this, {
      mayPan: () => this.playable && this.shot.isCropped,
      swipe: (direction) => {
        this.#swiped = true;
        this.send({ type: 'steer', direction });
      },
      pan: (across, down) => {
        this.#swiped = true;
        this.send({ type: 'pan', across, down });
      },
    });
    this.addEventListener('pointerdown', () => (this.#swiped = false));
    this.addEventListener('click', (event) => {
      if (!this.#swiped && !isInPath(event, 'button') && !this.#showsMap) this.#onTap(event);
    });
  }

  protected override get entryIndex(): number {
    const [rows, columns] = this.#view;
    const [row, column] = placeOf(this.game.stride, this.game.player);
    // The view may have been dragged away from the player.
    return Math.max(0, rows.indexOf(row)) * columns.length + Math.max(0, columns.indexOf(column));
  }

  protected override render(): TemplateResult {
    const { game, text, noPreview, waiting, shot } = this;
    const { level, stride, tiles, enemies, plans, player } = game;
    const [rows, columns] = this.#view;
    const loose = new Set(looseTiles(game));
    const planAt = new Map(enemies.map((cell, index) => [cell, plans[index]]));

    const renderCell = (cell: number) => {
      const isOpenDoor = tiles[cell] === DOOR && game.doorsOpen;
      const name = isOpenDoor ? 'open-door' : loose.has(cell) ? 'cracked' : TILE_NAMES[tiles[cell]];
      const heading = DIRECTIONS[planAt.get(cell) ?? -1];
      const enemy = heading && (noPreview ? 'enemy' : 'heading');
      const label = text.get(cell === player ? 'player' : (enemy ?? name), {
        direction: heading && text.get(heading),
      });
      const look = cell === game.fell ? 'fallen' : name;
      return html`<div role="gridcell" part="cell" aria-label=${label}>
        ${look === 'void' ? nothing : html`<div part="tile ${look}"></div>`}
      </div>`;
    };

    // A new level gets new actors, or they would slide in from their places in the old one.
    const actors = keyed(level, this.#renderActors(rows, columns));
    const centre = { x: shot.centre.x - columns[0], y: shot.centre.y - rows[0] };
    // Styles go through the property, which a strict content security policy allows.
    const world = html`<div
      class="world ${waiting ? 'waiting' : game.status} ${this.#showsMap ? 'mapped' : ''}"
      .style=${`translate:${translationTo(centre)}`}
    >
      ${rows.map(
        (row) =>
          html`<div role="row">
            ${columns.map((column) => renderCell(cellAt(stride, row, column)))}
          </div>`,
      )}
      ${actors}
    </div>`;
    const map = this.#showsMap ? html`<div part="map">${mapOf(game, loose)}</div>` : nothing;
    return html`${this.renderGrid(level.width, level.height, [world, map], classOf(shot))}${this.corner}`;
  }

  protected override updated(): void {
    const [rows, columns] = this.#view;
    this.style.setProperty('--_columns', String(columns.length));
    this.style.setProperty('--_rows', String(rows.length));
  }

  /** Each has its place in the whole level, and their layer moves with the view. So only a step slides them. */
  #renderActors(rows: number[], columns: number[]): TemplateResult {
    const { stride, enemies, plans, player } = this.game;

    // Each enemy keeps its element from turn to turn, so that its step is animated.
    const renderEnemy = (cell: number, index: number) => {
      const [row, column] = placeOf(stride, cell);
      if (!rows.includes(row) || !columns.includes(column)) return nothing;
      const turn = `rotate:${plans[index] * 90}deg`;
      return html`<div class="actor pointing" .style=${shiftBy(row, column)}>
        <div part="enemy"></div>
        ${this.noPreview ? nothing : html`<div part="preview" .style=${turn}></div>`}
      </div>`;
    };

    return html`<div class="actors" aria-hidden="true" .style=${shiftBy(-rows[0], -columns[0])}>
      ${enemies.map(renderEnemy)}
      <div class="actor" .style=${shiftBy(...placeOf(stride, player))}>
        <div part="player"></div>
        ${this.marks}
      </div>
    </div>`;
  }

  get #showsMap(): boolean {
    return needsMap(this.game.level, this.shot);
  }

  get #view(): [rows: number[], columns: number[]] {
    return inView(this.game.level, this.shot);
  }

  /** A tap goes by the grid and not by the drawn player, who may still be on the way. */
  #onTap({ clientX, clientY }: MouseEvent): void {
    const { stride, player } = this.game;
    const [rows, columns] = this.#view;
    const { x, y, width } = (this.querySelector('.world') as Element).getBoundingClientRect();
    const size = width / columns.length;
    const row = rows[Math.floor((clientY - y) / size)];
    const cell = cellAt(stride, row, columns[Math.floor((clientX - x) / size)]);
    const direction = DIRECTIONS[stepsOf(stride).indexOf(cell - player)];
    if (direction) this.send({ type: 'steer', direction });
  }
}
