import { createLabel, paintTile, sizeText, type TileLook, type TileLooks } from './tile.js';

export function lookOf(value: number, looks: TileLooks | null): TileLook {
  const look = looks?.[value];
  return typeof look === 'string' ? { label: look } : (look ?? {});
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

/** At most 0.56 of the cell wide, which keeps it clear of the hint's arrow. */
function createBadge(number: string): HTMLElement {
  const badge = document.createElement('span');
  badge.className = 'badge';
  badge.setAttribute('part', 'badge');
  badge.style.setProperty('--_digits', String(number.length));
  badge.append(createLabel(number));
  return badge;
}

/** Gives a tile the page's own look. */
export function dressTile(tile: HTMLElement, value: number, looks: TileLooks | null): void {
  const { label, image, badge, background, color } = lookOf(value, looks);
  const number = tile.textContent;
  if (label !== undefined || image) delete tile.dataset.short;
  paintTile(tile, { background, color });
  if (label !== undefined) {
    tile.replaceChildren(createLabel(label));
    sizeText(tile, fontScale(tile.textContent));
    Object.assign(tile.style, {
      lineHeight: 1.05,
      textAlign: 'center',
      overflowWrap: 'anywhere',
    });
  }
  if (!image) return;
  const fallback = createLabel(tile.textContent);
  const picture = Object.assign(new Image(), { src: image, alt: '', draggable: false });
  picture.style.cssText = 'position:absolute;width:100%;height:100%;object-fit:contain';
  picture.onerror = () => tile.replaceChildren(fallback);
  tile.replaceChildren(picture, badge ? createBadge(number) : '');
}
