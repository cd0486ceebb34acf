import type { RunnerMap } from '../engine/map.js';
import type { Run } from '../engine/run.js';
import type { GameStatus } from '../../shared/events.js';

export type Pen = CanvasRenderingContext2D;

/** One of the three bands of scenery, from far to near. */
export interface Layer {
  color: string;
  /** Adds one stretch of outline, from `x` to `x + STRETCH`. Heights are negative, up from the floor. */
  trace: (pen: Pen, x: number, noise: (salt: number) => number) => void;
}

export interface Backdrop {
  sky: [top: string, horizon: string];
  sun: string;
  layers: Layer[];
  block: string;
  edge: string;
  spike: string;
}

export interface Skin {
  color: string;
  /** Draws on a square from −1 to 1. */
  face: (pen: Pen) => void;
}

/** What the scene is told of the game. */
export interface View {
  map: RunnerMap;
  status: GameStatus;
  run: Run;
  previousY: number;
  between: number;
  checkpoint?: Run;
  label: string;
  backdrop: Backdrop;
  skin: Skin;
  /** For players who prefer reduced motion. */
  calm: boolean;
}

/** What every entity sees. Lengths are in tiles. */
export interface Frame {
  view: View;
  /** Seconds since the last frame. */
  elapsed: number;
  /** Seconds since the run ended, or 0 while it has not. */
  sinceEnd: number;
  /** The cube's centre, between two steps. */
  x: number;
  y: number;
  /** What is in view. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Device pixels to a tile. */
  scale: number;
}

interface Updated {
  update(frame: Frame): void;
}

export interface SpriteEntity extends Updated {
  kind: 'sprite';
  draw(pen: Pen, frame: Frame): void;
}

export interface TextEntity extends Updated {
  kind: 'text';
  text: string;
  x: number;
  y: number;
}

export interface AudioEntity extends Updated {
  kind: 'audio';
  play(): void;
}

export type Entity = SpriteEntity | TextEntity | AudioEntity;
