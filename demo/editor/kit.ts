// What a game gives the editor: its palette, how its text is laid out, and its check.
import type { TemplateResult } from 'lit';
import type { Sheet, Spot, Stamp } from './sheet.js';

export interface Brush extends Stamp {
  label: string;
  art: TemplateResult;
}

/** What the editor says about a level, and the cells that it means. */
export interface Verdict {
  tone: 'good' | 'bad' | 'unsure';
  message: string;
  spots?: Spot[];
}

export interface Kit {
  name: '2048' | 'sokoban' | 'square' | 'runner';
  palette: Brush[];
  /** What an empty cell is called. */
  emptyLabel: string;
  size: { least: number; mostColumns: number; mostRows: number };
  /** A map keeps its ground: it grows and shrinks at the top, and new columns repeat the last. */
  standsOnGround?: boolean;
  blank: string;
  example: string;
  /** The first board of any text, however wrong. It may throw an `ArcadeError` past the game's limits. */
  read(text: string): Sheet;
  write(sheet: Sheet): string;
  /** Nothing if the game can open the text. It may throw the game's own `ArcadeError`. */
  check(text: string, sheet: Sheet): Verdict | undefined;
  /** Where the player starts, in a game whose levels do not say. */
  startIn?(sheet: Sheet): Spot;
  fileOf(text: string): { content: BlobPart; extension: string };
}
