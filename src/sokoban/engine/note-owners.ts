// The third stage: which board or move list each note belongs to.
import type { Block } from './blocks.js';
import type { Line } from './line-kinds.js';
import {
  habitOf,
  hangs,
  isFree,
  isMarked,
  isNumbered,
  isTitleKey,
  paragraphStart,
  type Habit,
} from './note-habits.js';

const looksLikeProperty = ({ text }: Line) => /^[\p{L} -]{1,30}:\s/u.test(text);

/** Colours follow their board, whatever else the file does. */
const isColors = ({ kind }: Line) => kind === 'boxorder' || kind === 'goalorder';

/** Takes the title of a move list from the end of the notes above it. */
function takeMovesTitle({ notes }: Block, moves: Block): void {
  const last = notes.at(-1);
  if (!isFree(last)) return;
  const isOnlyLine = notes.length === 1 && !isMarked(last) && !looksLikeProperty(last);
  if (last.isApart || isOnlyLine || !moves.lines[0].isApart) moves.heading = notes.pop();
}

/** The start of the paragraph with the last `Title:`, unless that also names something else. */
function startOfKeys(notes: Line[]): number | undefined {
  const title = notes.findLastIndex(isTitleKey);
  if (title < 0) return undefined;
  const start = paragraphStart(notes, title);
  const isShared = notes.slice(start, title).some((n) => isTitleKey(n) || n.kind === 'collection');
  if (isShared) return title;
  return isNumbered(notes[start - 1]) ? start - 1 : start;
}

/** Where the notes of `board` start among those that follow `above`. Undefined if none are its. */
function startOfOwnNotes(above: Block, board: Block, habit: Habit): number | undefined {
  const { notes } = above;
  if (!notes.length || habit === 'headings-below') return undefined;
  const [last, start] = [notes.length - 1, paragraphStart(notes)];
  const [isHeader, endsApart] = [above.kind === 'header', board.lines[0].isApart];

  if (!isHeader && hangs({ notes, endsApart })) {
    // SOK: the only line between two blocks is a title.
    const isOnlyLine = !last && isFree(notes[0]) && !looksLikeProperty(notes[0]);
    return isOnlyLine || isNumbered(notes[0]) ? 0 : undefined;
  }
  const keys = habit === 'keys-above' ? startOfKeys(notes) : undefined;
  if (keys !== undefined) return keys;
  // SOK: so is a last line that follows a blank one.
  if ((start === last && isFree(notes[last])) || isNumbered(notes[start])) return start;
  const numbered = notes.findLastIndex(
    (note, at) => isNumbered(note) && (note.isApart || (at > start && (isHeader || !endsApart))),
  );
  if (numbered >= 0) return numbered;

  const isHeaded = isFree(notes[start]);
  if (endsApart) {
    const leadsOn = habit === 'paragraphs-above' || (!isHeader && isMarked(notes[start]));
    return isHeaded && leadsOn ? start : undefined;
  }
  // The paragraph touches the board.
  if (isHeaded || (!isHeader && notes[start].isApart)) return start;
  return isFree(notes[last]) ? last : undefined;
}

function takeFrom({ kind, notes }: Block, start: number): Line[] {
  // Moves are about the board above, unless a heading or a key has started the next level.
  while (kind !== 'header' && notes.at(start)?.kind === 'labelled-moves') start++;
  const taken = notes.splice(start);
  if (!taken.some(isColors)) return taken;
  for (const note of taken.filter(isColors)) notes.push(note);
  return taken.filter((note) => !isColors(note));
}

/** Gives each block its heading, and the notes that are about it. */
export function assignNotes(blocks: Block[]): void {
  blocks.forEach((block, at) => block.kind === 'moves' && takeMovesTitle(blocks[at - 1], block));
  const habit = habitOf(blocks);
  // From the end, so that a block still has only the text below it when the next one takes its share.
  for (let at = blocks.length - 1; at > 0; at--) {
    const [above, block] = [blocks[at - 1], blocks[at]];
    if (block.kind !== 'board') continue;
    const start = startOfOwnNotes(above, block, habit);
    const own = start === undefined ? [] : takeFrom(above, start);
    const notes = own.length ? own.concat(block.notes) : block.notes;
    if ((own.length || habit === 'headings-below') && isFree(notes[0]))
      block.heading = notes.shift();
    block.notes = notes;
  }
}
