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
  ...[
    ['2048/game-controller.ts', "act({ reason: 'undo'", "act({ reason: 'udno'"],
    ['2048/game-controller.ts', "changed('seed')", "changed('sede')"],
    ['2048/features/menu/quit.ts', "emit('game-quit'", "emit('game-qiut'"],
    ['2048/features/saves/saves.ts', "'game-save', { name,", "'game-save', { nmae: name,"],
    ['2048/features/hint/autoplay.ts', "control: 'hint'", "control: 'hnit'"],
    ['2048/features/statistics/statistics.ts', '[result])', "'a string')"],
    ['2048/features/recent/recent-games.ts', "get('noRecent')", "get('noSaves')"],
    ['2048/views/status-bar.ts', 'hint: { text', 'hnit: { text'],
    ['shared/ui/grid-view.ts', "get('instructions')", "get('instrctions')"],
    ['shared/features/how-to-play/how-to-play.ts', "screen === 'help'", "screen === 'hlep'"],
    ['shared/features/how-to-play/how-to-play.ts', "reason === 'restore'", "reason === 'restroe'"],
  ].map(([file, find, replace]) => ({ file: `src/${file}`, find, replace, check: 'tsc' })),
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
