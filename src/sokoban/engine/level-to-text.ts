import type { Level } from './level.js';
import { writeSok } from './write-sok.js';

/** One level with its notes and no moves, as text that survives being trimmed. */
export function levelToText(level: Level): string {
  const levels = [{ ...level, moveLists: [], otherLists: [] }];
  const text = writeSok({ title: '', levels, problems: [] }).replace(/^\n+/, '');
  // A hyphen is floor too, and no chat program or text field strips it from the first row.
  return text.replace(/^ +/, (indent) => '-'.repeat(indent.length)).trimEnd();
}
