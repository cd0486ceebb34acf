import { randomValue } from '../../shared/core/random.js';
import type { Pen } from './entity.js';

/** From 0 to 1, and always the same for one place, so that scenery needs no memory. */
export function noiseAt(index: number, salt: number): number {
  return randomValue(index * 97 + salt + 1) / 2 ** 32;
}

export function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fill();
}

export function triangle(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.moveTo(x, y);
  pen.lineTo(x + width / 2, y - height);
  pen.lineTo(x + width, y);
  pen.closePath();
}
