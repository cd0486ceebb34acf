import { isArcadeError } from '../../src/shared/core/error.js';
import { isTooLargeForLink } from '../level-link.js';
import type { Kit } from './kit.js';
import { widthOf, type Sheet } from './sheet.js';

const NO_SHEET: Sheet = { head: [], rows: [], tail: [] };

/** The sheet has no rows if the text's board is too large. The kit's check then says so. */
export function paintableSheet(kit: Kit, text: string): Sheet {
  if (isTooLargeForLink(text)) return NO_SHEET;
  try {
    const sheet = kit.read(text);
    const fits = widthOf(sheet) <= kit.size.mostColumns && sheet.rows.length <= kit.size.mostRows;
    return fits ? sheet : NO_SHEET;
  } catch (error) {
    if (!isArcadeError(error)) throw error;
    return NO_SHEET;
  }
}
