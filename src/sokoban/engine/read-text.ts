import type { Draft, Drafts } from './level.js';
import { MAX_FILE_CELLS, MAX_SIDE, tooLarge } from './limits.js';
import { expandRuns } from './run-length.js';

const NOT_BOARD = /[^#@+$*.pPbB _\d()|-]/;
const NOT_MOVES = /[^lurd\d()* ]/i;
const PROPERTY = /^(title|author|collection|boxorder|goalorder|comment|comment-end) *:(.*)/i;
const TAB_STOP = 8;

function expandTabs(line: string): string {
  let added = 0;
  return line.replace(/\t/g, (_, at: number) => {
    const spaces = TAB_STOP - ((at + added) % TAB_STOP);
    added += spaces - 1;
    return ' '.repeat(spaces);
  });
}

/** The rows that a line holds, if it is part of a board. A title such as `#1` ends in a digit. */
function rowsOf(line = ''): string[] | undefined {
  if (!line.includes('#') || NOT_BOARD.test(line) || /\d$/.test(line)) return undefined;
  if (!/[\d()|]/.test(line)) return [line];
  return expandRuns(line, (MAX_SIDE + 1) * MAX_SIDE)
    ?.replace(/\|$/, '')
    .split('|');
}

/** Finds the boards in XSB, SOK or plain text, and the notes that belong to each. */
export function readText(text: string): Drafts {
  const lines = text.split(/\r\n?|\n/).map((line) => expandTabs(line.trimEnd()));
  const file = { title: '', author: '' };
  const drafts: Draft[] = [];
  let draft: Draft | undefined;
  let previous: 'board' | 'moves' | 'other' = 'other';
  /** The last free line, which is the title of a board or of moves that follow it. */
  let heading = '';
  let nextTitle = '';
  let titled = false;
  let commentEnd = -1;
  let cells = 0;

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const note = line.trim();
    const before = previous;
    previous = 'other';
    // A row inside a board may have no wall: it is empty, or edged with boxes on goals.
    const wallless = before === 'board' && /^(-|_|[*B][^#]*)$/.test(note) && !NOT_BOARD.test(note);
    const rows = rowsOf(line) ?? (wallless && rowsOf(lines[index + 1]) ? [line] : undefined);
    if (rows) {
      // Lines that each hold a whole level need no gap between them.
      const whole =
        rows.length > 2 && /[@+pP]/.test(line) && /[@+pP]/.test(draft?.rows.join() ?? '');
      if (!draft || before !== 'board' || whole) {
        const title = nextTitle || heading;
        draft = { line: index + 1, title, author: file.author, rows: [], moveLists: [] };
        drafts.push(draft);
        titled = !!nextTitle;
        heading = nextTitle = '';
      }
      for (const row of rows) {
        cells += row.length + 1;
        if (draft.rows.push(row) > MAX_SIDE || cells > MAX_FILE_CELLS) throw tooLarge();
      }
      previous = 'board';
      continue;
    }
    if (!note || note.startsWith('::')) continue;

    const [, name, rawValue] = PROPERTY.exec(note.replace(/^; */, '')) ?? [];
    const [key, value] = [name?.toLowerCase(), rawValue?.trim()];
    if (key) heading = '';
    if (key === 'comment' && !value) {
      // The search never goes back, and a comment that is never closed hides nothing.
      commentEnd = Math.max(commentEnd, index);
      while (commentEnd < lines.length && !/^ *comment[-_]end/i.test(lines[commentEnd]))
        commentEnd++;
      if (commentEnd < lines.length) index = commentEnd;
    } else if (key === 'title') {
      // Some files put it above the board: then the board before has had its own already.
      if (draft && (!titled || before === 'board')) draft.title = value;
      else if (draft || rowsOf(lines[index + 1]) || rowsOf(lines[index + 2])) nextTitle = value;
      else file.title ||= value;
      titled = true;
    } else if (key === 'collection') file.title = value;
    else if (key === 'author') (draft ?? file).author = value;
    else if (draft && key?.endsWith('order')) {
      draft[key === 'boxorder' ? 'boxColors' : 'goalColors'] = value.match(/\d+/g)?.map(Number);
    } else if (draft && /[lurd]/i.test(note) && !NOT_MOVES.test(note)) {
      if (before !== 'moves') draft.moveLists.push({ title: heading, lurd: '' });
      draft.moveLists[draft.moveLists.length - 1].lurd += note;
      heading = '';
      previous = 'moves';
    } else if (!key && /[\p{L}\p{N}]/u.test(note)) heading = note.replace(/^;+ */, '');
  }
  return { title: file.title, drafts };
}
