// The looks that a page gets by default. The others are in `looks.ts`, which loads on first use.
import type { Backdrop, Skin } from './entity.js';
import { disc, triangle } from './shapes.js';

export const INK = '#1c1440';

export const dusk: Backdrop = {
  sky: ['#2a1c66', '#f7836e'],
  sun: '#ffd9a0',
  block: '#1b1340',
  edge: '#ffb38a',
  spike: '#fff1e6',
  layers: [
    { color: '#a8508a', trace: (pen, x, noise) => triangle(pen, x, 0, 11, 3.5 + 3 * noise(0)) },
    { color: '#743a82', trace: (pen, x, noise) => triangle(pen, x, 0, 9, 2 + 2.2 * noise(0)) },
    {
      color: '#472a6e',
      trace: (pen, x, noise) => pen.ellipse(x + 4, 0, 4.5, 0.8 + noise(0), 0, Math.PI, 0),
    },
  ],
};

export const smile: Skin = {
  color: '#ffd23f',
  face(pen) {
    disc(pen, -0.36, -0.26, 0.19);
    disc(pen, 0.42, -0.26, 0.19);
    pen.beginPath();
    pen.arc(0.03, 0.15, 0.45, 0, Math.PI);
    pen.fill();
  },
};
