import { before, describe, it } from 'node:test';
import { makeSlips } from './slips-harness.mjs';

/** `find` occurs once in `file`. All are made together, so give each a line of its own. */
const SLIPS = [
  {
    file: 'src/2048/game-2048.ts',
    find: '.state=${state}',
    replace: '.stat=${state}',
    check: 'templates',
  },
  {
    file: 'src/2048/features/replay/replay.ts',
    find: '.game=${game}',
    replace: '.game=${state}',
    check: 'templates',
  },
  // Only 2048's board has this property, and only 2048 has this tag.
  {
    file: 'src/sokoban/game-sokoban.ts',
    find: '.facing=',
    replace: '.looks=',
    check: 'templates',
  },
  {
    file: 'src/square/game-square.ts',
    find: 'html`<status-bar',
    replace: 'html`<save-menu></save-menu><status-bar',
    check: 'templates',
  },
  {
    file: 'src/runner/game-runner.ts',
    find: '@rest=',
    replace: '@rset=',
    check: 'templates',
  },
  // A string is let through as a style, and nothing else is.
  {
    file: 'src/shared/ui/status-bar.ts',
    find: '.style=${size}',
    replace: '.style=${size.length}',
    check: 'templates',
  },
  {
    file: 'src/2048/views/board-view.ts',
    find: "type: 'steer'",
    replace: "type: 'stere'",
    check: 'tsc',
  },
];

describe('a slip in the source', () => {
  let assertCaught;
  before(() => {
    assertCaught = makeSlips(SLIPS);
  });

  for (const slip of SLIPS) {
    it(`fails ${slip.check}: ${slip.replace} in ${slip.file}`, () => assertCaught(slip));
  }
});
