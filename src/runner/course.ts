import { seedRandom } from '../shared/core/random.js';
import { MAX_ROWS, MIN_ROWS, parseMapText, withoutBlankEnd, type RunnerMap } from './engine/map.js';
import { builtInMap, MAP_NAMES, type MapName } from './maps/index.js';

/** A custom map's text, and its file's name if it has just been opened. */
export interface MapFile {
  text: string;
  name?: string;
}

/** How earlier releases knew a map. */
export interface FormerCourse {
  /** What they kept its best and its game under. */
  id: string;
  /** How many rows higher its tiles stood. Unless 0, a stored run or checkpoint no longer fits. */
  lift: number;
}

/** A map that is open for play. */
export interface Course {
  /** What its best progress is kept under. */
  id: string;
  /** Only for a text with blank lines under its map, which earlier releases took for rows. */
  former?: FormerCourse;
  /** Null for a custom map, which has a `file` instead. */
  name: MapName | null;
  file?: MapFile;
  map: RunnerMap;
  /** Null until a custom map has been searched. */
  readonly finishable: boolean | null;
}

export function builtInCourse(name: MapName = MAP_NAMES[0]): Course {
  return { id: name, name, map: parseMapText(builtInMap(name)), finishable: true };
}

/** Line ends must not give the same map a second best. Stored records hold this: never change it. */
const idOf = (text: string) => `#${seedRandom(text.replace(/^\ufeff|\r|\n$/g, ''))}`;

function formerOf(text: string, rowsText: string): FormerCourse | undefined {
  const countLines = (part: string) => part.split(/\r\n?|\n/, MAX_ROWS + 2).length;
  const rows = countLines(rowsText);
  const blanks = countLines(text.slice(rowsText.length).replace(/(?:\r\n?|\n)$/, '')) - 1;
  // With more lines than that, they refused the map.
  if (!blanks || rows + blanks > MAX_ROWS) return undefined;
  return { id: idOf(text), lift: Math.min(blanks, Math.max(0, MIN_ROWS - rows)) };
}

/** Throws an `ArcadeError` if the text is no map. */
export function customCourse(file: MapFile): Course {
  const { text } = file;
  const map = parseMapText(text);
  const rowsText = withoutBlankEnd(text);
  const former = formerOf(text, rowsText);
  return { id: idOf(rowsText), ...(former && { former }), name: null, file, map, finishable: null };
}

/** Nothing if the text is no map. */
export function readCourse(file: MapFile): Course | undefined {
  try {
    return customCourse(file);
  } catch {
    return undefined;
  }
}
