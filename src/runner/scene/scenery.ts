import type { SpriteEntity } from './entity.js';
import { disc, noiseAt } from './shapes.js';

/** Scenery is made of stretches this many tiles long. A shape may reach into the next. */
const STRETCH = 6;
const STARS = 28;

export function sky(): SpriteEntity {
  let horizon = 0;
  return {
    kind: 'sprite',
    update: ({ top, height }) => (horizon = top + height - 1),
    draw(pen, { view: { backdrop }, left, top, width, height }) {
      const gradient = pen.createLinearGradient(0, top, 0, horizon - 2);
      backdrop.sky.forEach((color, index) => gradient.addColorStop(index, color));
      pen.fillStyle = gradient;
      pen.fillRect(left, top, width, height);
      pen.fillStyle = backdrop.sun;
      for (let star = 0; star < STARS; star++) {
        pen.globalAlpha = noiseAt(star, 2) * 0.8;
        const y = top + noiseAt(star, 1) * height * 0.4;
        pen.fillRect(left + noiseAt(star, 0) * width, y, 0.07, 0.07);
      }
      for (const radius of [2.6, 2, 1.4]) {
        pen.globalAlpha = radius < 2 ? 1 : 0.1;
        disc(pen, left + width * 0.74, horizon - 6.6, radius);
      }
    },
  };
}

/** A band of scenery that moves at `pace` times the speed of the map. */
export function parallaxLayer(depth: number, pace: number): SpriteEntity {
  let shift = 0;
  return {
    kind: 'sprite',
    update: ({ view, left }) => (shift = view.calm ? 0 : left * pace),
    draw(pen, { view, left, top, width, height }) {
      const { color, trace } = view.backdrop.layers[depth];
      pen.translate(left, top + height - 1.5);
      pen.fillStyle = color;
      pen.fillRect(0, -0.05, width, 2);
      for (let at = Math.floor(shift / STRETCH) - 1; at * STRETCH < shift + width; at++) {
        pen.beginPath();
        trace(pen, at * STRETCH - shift, (salt) => noiseAt(at, depth * 16 + salt));
        pen.fill();
      }
    },
  };
}
