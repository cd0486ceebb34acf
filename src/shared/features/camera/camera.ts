import { html, nothing } from 'lit';
import { isQuiet, type AnyChange, type Screen } from '../../controller/commands.js';
import type { PanCommand, Point } from '../../core/point.js';
import { directionOf, keyName } from '../../input/key-name.js';
import { iconButton } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import { observersFor } from '../../ui/observers.js';
import type { Scene, Shot } from '../../ui/shot.js';
import type { Feature, GameHost } from '../feature.js';
import { MIN_CELL_PX } from './camera.styles.js';
import { cameraStyles } from './camera.styles.js';
import { CAMERA_WORDS } from './words.js';

type Host = GameHost<{ screen: Screen }, never, keyof typeof CAMERA_WORDS>;

/** How far below a level the view may go, in cells. It leaves room for the button. */
const MARGIN = 3;
const KEY_PAN = 0.25;
const KEY_PANS = {
  up: { across: 0, down: KEY_PAN },
  right: { across: -KEY_PAN, down: 0 },
  down: { across: 0, down: -KEY_PAN },
  left: { across: KEY_PAN, down: 0 },
};

const within = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Follows the player around a level that is too large for the board, and lets them look around at no cost. */
export class Camera implements Feature {
  readonly words = CAMERA_WORDS;
  readonly styles = cameraStyles;
  readonly #host: Host;
  readonly #scene: () => Scene;
  readonly #mostInView: number;
  #observer?: ResizeObserver;
  #room: Point = { x: Infinity, y: Infinity };
  #wantsWhole = false;
  /** Where the player has turned the view, until the game changes. */
  #looksAt?: Point;

  /** `mostInView`: the most rows or columns that the game draws, however much room there is. */
  constructor(host: Host, scene: () => Scene, mostInView = Infinity) {
    this.#host = host;
    this.#scene = scene;
    this.#mostInView = mostInView;
  }

  get shot(): Shot {
    const isTooLarge = this.#isTooLarge;
    return {
      centre: this.#looksAt ?? this.#scene().player,
      room: this.#room,
      isWhole: isTooLarge && this.#wantsWhole,
      isCropped: isTooLarge && !this.#wantsWhole,
    };
  }

  hostConnected(): void {
    this.#host.element.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#observer || !this.#host.element.isConnected) return;
    const stage = this.#host.element.renderRoot.querySelector('.stage');
    if (!stage) return;
    const view = observersFor(stage);
    this.#observer = new view.ResizeObserver(([{ contentRect }]) => this.#resize(contentRect));
    this.#observer.observe(stage);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  changed(change: AnyChange): void {
    if (change.reason === 'restore' || !isQuiet(change)) this.#looksAt = undefined;
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    if (this.#host.model().screen !== 'game' || !this.#isTooLarge) return undefined;
    const direction = event.shiftKey && directionOf(event);
    if (direction) this.pan(KEY_PANS[direction]);
    else if (keyName(event) !== 'v') return undefined;
    else if (!event.repeat) this.#toggle();
    return true;
  }

  pan({ across, down }: Omit<PanCommand, 'type'>): void {
    // From what is in view, so that a drag away from an edge takes hold at once.
    const { x, y } = this.#centreInView;
    this.#lookAt({ x: x - across * this.#room.x, y: y - down * this.#room.y });
  }

  /** Turns the view as little as it takes to show this point, with a cell to spare. */
  reveal(point: Point): void {
    const centre = this.#centreInView;
    const along = (axis: keyof Point) => {
      const reach = Math.max(0, this.#room[axis] / 2 - 2);
      return within(centre[axis], point[axis] - reach, point[axis] + reach);
    };
    this.#lookAt({ x: along('x'), y: along('y') });
  }

  renderButton(): unknown {
    if (!this.#isTooLarge || !this.#host.hasControls()) return nothing;
    const button = iconButton(this.#wantsWhole ? ICONS.zoomIn : ICONS.zoomOut, {
      label: this.#host.text().get('wholeView'),
      part: 'whole-view',
      pressed: this.#wantsWhole,
      click: () => this.#toggle(),
    });
    return html`<div class="camera">${button}</div>`;
  }

  get #isTooLarge(): boolean {
    const { width, height } = this.#scene();
    return width > this.#room.x || height > this.#room.y;
  }

  get #centreInView(): Point {
    const [{ width, height }, { centre }, room] = [this.#scene(), this.shot, this.#room];
    return {
      x: within(centre.x, room.x / 2, width - room.x / 2),
      y: within(centre.y, room.y / 2, height + MARGIN - room.y / 2),
    };
  }

  #lookAt(point: Point): void {
    if (!this.shot.isCropped) return;
    this.#looksAt = point;
    this.#host.element.requestUpdate();
  }

  #toggle(): void {
    this.#wantsWhole = !this.#wantsWhole;
    this.#looksAt = undefined;
    this.#host.element.requestUpdate();
  }

  #resize({ width, height }: DOMRectReadOnly): void {
    // A hidden game has no size.
    if (!width || !height) return;
    const wasTooLarge = this.#isTooLarge;
    const cellsIn = (length: number) => Math.min(this.#mostInView, length / MIN_CELL_PX);
    this.#room = { x: cellsIn(width), y: cellsIn(height) };
    if (!this.#isTooLarge && !wasTooLarge) return;
    // A draw inside the observer's own frame can make WebKit report a loop to the page.
    this.#host.drawWithNextFrame();
    this.#host.element.requestUpdate();
  }
}
