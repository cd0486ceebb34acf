// Solvers and clipboards put a name before moves, on the same line: `Solution: rRR`.

const NAME = '(?:(?:best|my|optimal|shortest) )?(?:solution|moves|lurd|saved game|snapshot)';
/** Such as ` 2`, ` 12/3`, `/Pushes` or ` (12 moves)`. Other words make a note: `Solution by: Rudd`. */
const COUNTS = String.raw`(?:[\d #/,.-]|moves|pushes|\([^()\n]{0,60}\)){0,30}`;
const LABEL = new RegExp(String.raw`^[;\s]*(${NAME}${COUNTS}):`, 'i');

/** The label is empty if the text starts with none. */
export function splitLabel(text: string): { label: string; moves: string } {
  const [whole = '', label = ''] = LABEL.exec(text) ?? [];
  return { label: label.trim(), moves: text.slice(whole.length).trim() };
}
