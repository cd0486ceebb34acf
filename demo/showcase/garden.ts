import type { Game2048 } from '../../src/index.js';

const PLANTS = [
  ['Seed', '#f3e3c3'],
  ['Sprout', '#e6f2c2'],
  ['Clover', '#b8e6c0'],
  ['Tulip', '#ffd9df'],
  ['Daisy', '#7fb8e6'],
  ['Sunflower', '#3f6fb5'],
  ['Pine', '#d5ecf2'],
  ['Apple tree', '#ffe9a3'],
];

export function plantGarden(garden: Game2048): void {
  garden.tiles = Object.fromEntries(
    PLANTS.map(([label, background], index) => {
      const image = `tiles/${label.toLowerCase().replace(' ', '-')}.svg`;
      return [2 ** (index + 1), { label, image, background }];
    }),
  );
  garden.strings = { score: 'Harvest', restart: 'Dig over' };
}
