import { tooLarge } from './limits.js';

/** Expands `3#` and `2(3(#-)#)`, and stops before passing `limit`. Undefined if brackets do not pair. */
export function expandRuns(text: string, limit: number): string | undefined {
  const open: { before: string; times: number }[] = [];
  let expanded = '';
  let count = 0;
  for (const char of text) {
    if (char >= '0' && char <= '9') {
      count = Math.min(count * 10 + Number(char), limit + 1);
      continue;
    }
    let [run, times] = [char, count || 1];
    count = 0;
    if (char === '(') {
      open.push({ before: expanded, times });
      expanded = '';
      continue;
    }
    if (char === ')') {
      const group = open.pop();
      if (!group) return undefined;
      [run, times, expanded] = [expanded, group.times, group.before];
    }
    if (expanded.length + run.length * times > limit) throw tooLarge();
    expanded += times > 1 ? run.repeat(times) : run;
  }
  return open.length ? undefined : expanded;
}
