import { rankOf } from '../engine/board.js';

/** How tiles of one value look. What is left out keeps its default. */
export interface TileLook {
  /** Shown in place of the number, and read by screen readers. */
  label?: string;
  /** URL of a picture, shown in place of the label. */
  image?: string;
  /** Shows the number as a badge on the picture. */
  badge?: boolean;
  /** Any CSS background. */
  background?: string;
  /** Any CSS colour, for the label. */
  color?: string;
}

/** By tile value. A string is a label. */
export type TileLooks = Readonly<Partial<Record<number, string | TileLook>>>;

/** By rank. Neighbours differ in hue, and each has 4.5:1 contrast with its ink. */
const FILLS = [
  'var(--_light, #fff) var(--_dark, #c9cfec)',
  '#b9dcff',
  '#6fdcd0',
  '#9be27a',
  '#ffd84d',
  '#ffa14f',
  '#ff7f8e',
  '#c9287f',
  '#8f35d6',
  '#4a49e0',
  'linear-gradient(135deg, #ffe97a, #ff9ad5 55%, #8fd8ff)',
];
const WHITE_INK_RANKS = [8, 9, 10];
const DARK_INK = '#1a1838';

/** What a screen reader calls the tile. */
export function tileName(value: number, looks: TileLooks | null): string {
  const look = looks?.[value];
  return String((typeof look === 'object' ? look?.label : look) || value);
}

export function tileColors(value: number): { background: string; color: string } {
  const rank = rankOf(value);
  const fill = FILLS[rank - 1];
  return {
    background: fill ?? `oklch(46% 0.11 ${rank * 67 + 90})`,
    color: fill && !WHITE_INK_RANKS.includes(rank) ? DARK_INK : '#fff',
  };
}

/** In steps of 1,024, as in 16K. */
function shortNumber(value: number): string {
  const power = Math.floor(rankOf(value) / 10);
  return value / 1024 ** power + 'KMG'[power - 1];
}

const fontSizeFor = (widthInDigits: number) =>
  Math.min(widthInDigits > 2 ? 0.4 : 0.46, 1.28 / widthInDigits);

/** The text of a tile or of its badge. */
export function createLabel(text: string): HTMLElement {
  const label = document.createElement('span');
  label.className = 'lettering';
  label.append(text);
  return label;
}

/** Through the style sheet, because Dark Reader rewrites an element's own colours. */
export function paintTile(tile: HTMLElement, { background, color }: TileLook): void {
  if (background) tile.style.setProperty('--_fill', background);
  if (color) tile.style.setProperty('--_ink', color);
}

/** As a share of the cell. */
export function sizeText(tile: HTMLElement, share: number): void {
  tile.style.setProperty('--_text-size', String(share));
}

/** `cellsAcross` tells how small the cells are: too long a number is shortened. */
export function createTile(value: number, cellsAcross: number): HTMLElement {
  const digits = String(value).length;
  const fits = digits <= Math.max(4, 24 / cellsAcross);
  const label = fits ? String(value) : shortNumber(value);
  const tile = document.createElement('div');
  tile.className = 'tile';
  tile.setAttribute('part', `tile tile-${value}`);
  tile.append(createLabel(label));
  paintTile(tile, tileColors(value));
  sizeText(tile, fontSizeFor(label.length + (fits ? 0 : 0.5)));
  if (fits && digits > Math.max(3, 16 / cellsAcross)) offerShortForm(tile, shortNumber(value));
  return tile;
}

/** For a board as small as a thumbnail, where the styles show it instead. */
function offerShortForm(tile: HTMLElement, label: string): void {
  tile.dataset.short = label;
  tile.style.setProperty('--_short-size', String(fontSizeFor(label.length + 0.5)));
}
