import { rankOf } from '../engine/board.js';

/** How tiles of one value look. What is left out keeps its default. */
export interface TileLook {
  /** Shown in place of the number, and read by screen readers. */
  label?: string;
  /** URL of a picture, shown in place of the label. */
  image?: string;
  /** Any CSS background. */
  background?: string;
  /** Any CSS colour, for the label. */
  color?: string;
}

/** By tile value. A string is a label. */
export type TileLooks = Readonly<Partial<Record<number, string | TileLook>>>;

/** By rank. Neighbours differ in hue, and each has 4.5:1 contrast with its ink. */
const FILLS = [
  'light-dark(#fff, #c9cfec)',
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

export function lookOf(value: number, looks?: TileLooks | null): TileLook {
  const look = looks?.[value];
  return typeof look === 'string' ? { label: look } : (look ?? {});
}

/** What a screen reader calls the tile. */
export function tileName(value: number, looks?: TileLooks | null): string {
  return String(lookOf(value, looks).label || value);
}

export function tileColors(value: number, look: TileLook): { background: string; color: string } {
  const rank = rankOf(value);
  const fill = FILLS[rank - 1];
  return {
    background: look.background ?? fill ?? `oklch(46% 0.11 ${rank * 67 + 90})`,
    color: look.color ?? (fill && !WHITE_INK_RANKS.includes(rank) ? DARK_INK : '#fff'),
  };
}

/** The number, or a short form such as 16K (16 × 1024) where the cells are too small for it. */
export function numberLabel(value: number, cellsAcross: number): string {
  const digits = String(value);
  if (digits.length <= Math.max(4, 24 / cellsAcross)) return digits;
  const power = Math.floor(rankOf(value) / 10);
  return value / 1024 ** power + 'KMG'[power - 1];
}

/** A rough width in ems, because measuring the text would force a layout. */
function textWidth(text: string): number {
  const widthOf = (letter: string) =>
    letter > '\u2000' ? 1.15 : /[A-Zmw]/.test(letter) ? 0.9 : 0.6;
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
}

/** The font size, as a share of the cell. A long label wraps instead of shrinking on. */
function fontScale(label: string): number {
  const words = label.split(' ');
  const line = Math.max(...words.map(textWidth), textWidth(label) / 3);
  return Math.min(words.length > 1 ? 0.24 : 0.46, Math.max(0.125, 0.77 / line));
}

/** Makes `tile` show a value, or nothing for 0. */
export function paintTile(
  tile: HTMLElement,
  value: number,
  cellsAcross: number,
  looks?: TileLooks | null,
): void {
  tile.hidden = !value;
  if (!value) return tile.replaceChildren();
  const look = lookOf(value, looks);
  const label = String(look.label ?? numberLabel(value, cellsAcross));
  tile.part.value = `tile tile-${value}`;
  const { background, color } = tileColors(value, look);
  tile.style.setProperty('--_fill', background);
  tile.style.setProperty('--_ink', color);
  tile.style.setProperty('--_font-scale', String(fontScale(label)));
  if (!look.image) return tile.replaceChildren(label);
  const picture = Object.assign(new Image(), { src: look.image, alt: '', draggable: false });
  picture.onerror = () => picture.replaceWith(label);
  tile.replaceChildren(picture);
}
