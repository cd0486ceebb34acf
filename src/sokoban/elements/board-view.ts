import { html, type TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { Inputs } from '../../shared/ui/child-element.js';
import { GridView, type GridProps } from '../../shared/ui/grid-view.js';
import { isHome, type Game } from '../engine/game.js';
import type { History } from '../engine/history.js';
import { boxArt, goalArt, squirrelArt } from './art.js';
import { describeCell, groundOf } from './describe.js';
import { onGestures, type Gesture } from './gestures.js';

export interface HintedPush {
  cell: number;
  direction: Direction;
}

interface Props extends GridProps {
  history: History;
  facing: number;
  /** By box. Empty until the check has loaded. */
  stuck: boolean[];
  hint?: HintedPush;
}

const STEP_MS = 90;
const MAX_ROUTE_MS = 700;
/** The golden angle keeps any run of colours far apart. */
const HUE_STEP = 137.5;

/** Draws a level, and follows the squirrel around one that is too large to show whole. */
export class BoardView extends GridView<Props, Gesture> {
  readonly #layout = new Inputs();
  readonly #glides = new Map<Element, Animation>();
  #cells: Element[] = [];
  #painted?: Game;

  constructor() {
    super();
    onGestures(this, {
      game: () => (this.props.playable ? this.props.history.game : undefined),
      cellAt: (event) => this.#cellAt(event),
      aim: (cell) => {
        this.querySelector('.aimed')?.classList.remove('aimed');
        this.#cells[cell ?? -1]?.classList.add('aimed');
      },
      report: (gesture) => this.request(gesture),
    });
  }

  /** A running animation would keep a removed game in memory. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const glide of this.#glides.values()) glide.cancel();
  }

  protected templateInputs(): unknown[] {
    return [this.props.history.game.level, this.props.text, this.props.playable];
  }

  protected override render(): TemplateResult {
    const { level } = this.props.history.game;
    const { width, height } = level;
    const cell = (at: number) =>
      html`<div role="gridcell" part="cell ${groundOf(level, at)}"></div>`;
    const row = (y: number) =>
      html`<div role="row">${Array.from({ length: width }, (_, x) => cell(y * width + x))}</div>`;
    const world = html`<div class="world">
      ${Array.from({ length: height }, (_, y) => row(y))}
      <div aria-hidden="true">
        ${level.goals.map(({ color }) => html`<div class="piece goal" part="goal">${goalArt(color)}</div>`)}
        ${level.boxes.map(({ color }) => html`<div class="piece box">${boxArt(color)}</div>`)}
        <div class="piece squirrel" part="player">${squirrelArt}</div>
      </div>
    </div>`;
    return this.renderGrid(width, height, world);
  }

  protected override paint(): void {
    const { history, facing, stuck, text, hint } = this.props;
    const { game } = history;
    const { level, player, boxes } = game;
    const isNew = this.#layout.changed([level, text]);
    if (isNew) this.#layOut(game);
    const [world, squirrel, ...crates] = ['.world', '.squirrel', '.box'].flatMap((each) =>
      this.#all(each),
    );
    squirrel.dataset.facing = DIRECTIONS[facing];
    crates.forEach((crate, box) => {
      const hinted = hint?.cell === boxes[box];
      const states = [isHome(game, box) && 'placed', stuck[box] && 'stuck', hinted && 'hinted'];
      crate.setAttribute('part', ['tile', ...states].filter(Boolean).join(' '));
      crate.dataset.facing = hinted ? hint.direction : '';
    });
    const before = this.#painted;
    this.#painted = game;

    world.style.setProperty('--_x', String(player % level.width));
    world.style.setProperty('--_y', String(Math.floor(player / level.width)));
    const trail =
      isNew || matchMedia('(prefers-reduced-motion: reduce)').matches ? [] : history.trail;
    // Only a move glides the view. Firefox would otherwise slide a new level in from the side.
    world.style.transition = trail.length ? 'translate .15s' : '';
    this.#put(
      squirrel,
      player,
      trail.map((each) => each.player),
    );
    crates.forEach((crate, box) =>
      this.#put(
        crate,
        boxes[box],
        trail.map((each) => each.boxes[box]),
      ),
    );
    const stale =
      isNew || !before
        ? this.#cells.keys()
        : [before, game].flatMap((each) => [each.player, ...each.boxes]);
    for (const cell of stale)
      this.#cells[cell].setAttribute('aria-label', describeCell(game, stuck, cell, text));
  }

  #layOut({ level }: Game): void {
    this.#cells = this.#all('[role=gridcell]');
    this.style.setProperty('--_columns', String(level.width));
    this.style.setProperty('--_rows', String(level.height));
    const pieces = this.#all('.goal, .box');
    [...level.goals, ...level.boxes].forEach(({ cell, color }, at) => {
      pieces[at].dataset.color = String(color);
      pieces[at].style.setProperty('--_hue', String(color * HUE_STEP + 170));
      this.#put(pieces[at], cell, []);
    });
  }

  /** The piece is at its cell at once, and the picture catches up along the route. */
  #put(piece: HTMLElement, cell: number, route: number[]): void {
    const { width } = this.props.history.game.level;
    const place = (at: number) => `${(at % width) * 100}% ${Math.floor(at / width) * 100}%`;
    if (piece.dataset.cell === `${cell}/${width}`) return;
    piece.dataset.cell = `${cell}/${width}`;
    piece.style.translate = place(cell);
    this.#glides.get(piece)?.cancel();
    if (route.length < 2) return;
    const duration = Math.min(MAX_ROUTE_MS, (route.length - 1) * STEP_MS);
    this.#glides.set(piece, piece.animate({ translate: route.map(place) }, duration));
  }

  /** Goes by shares of the drawn size, which holds inside a scaled ancestor too. */
  #cellAt({ clientX, clientY }: PointerEvent): number | undefined {
    const { width, height } = this.props.history.game.level;
    const drawn = this.#all('.world')[0].getBoundingClientRect();
    const x = Math.floor(((clientX - drawn.left) / drawn.width) * width);
    const y = Math.floor(((clientY - drawn.top) / drawn.height) * height);
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
  }

  #all(selector: string): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>(selector)];
  }
}
