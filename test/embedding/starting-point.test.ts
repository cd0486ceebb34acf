import { expect } from '@open-wc/testing';
import { actOut, KITS } from '../support/story.js';

/*
 * A row is:  what went before | what happens | the game in play | the events | what was fetched
 * The last two count only what follows from the second column.
 *
 * Steps in one task are joined by a space. After a comma, all has settled but the fetches.
 *   src=a source=a inline=a file=a key=x no-storage   The page sets one, and -src removes it.
 *   load=a drop=a play restart                        load(), a dropped file, one move, restart().
 *   undo                                              undo(), in the games that have it.
 *   connect disconnect reload                         A reload gives a new element, unconnected.
 *   arrive fail                                       Every fetch so far is answered, or gets 404.
 *
 * The game is the file a, b or c, or `own` for the one that comes without a file. a+1 is a with
 * one move made. The file `bad` holds no game.
 *
 * `restore` and `settings` are a game-change with that reason. `load` and `reset` are game-load
 * and game-reset, each with its game-change, and `play` is the events of a move. `refused` and
 * `fetch-failed` are a game-error.
 *
 * A line with `but` gives the row above for the games that differ, and ? leaves one out.
 */
const TABLES = {
  'at the start, with nothing stored': `
     | connect                         | own   | restore                   |
     | src=a connect, arrive           | a     | restore load              | a
     | src=a connect, fail             | own   | restore fetch-failed      | a
     | src=bad connect, arrive         | own   | restore refused           | bad
     | source=a connect                | a     | restore                   |
     | inline=a connect                | a     | restore                   |
     | source=bad src=a connect        | own   | restore refused           |
     | source=a inline=b src=c connect | a     | restore                   |
     | inline=b src=c connect          | b     | restore                   |
     | load=a connect                  | a     | restore load              |
     | file=a connect                  | a     | restore load              |
     | load=a, connect                 | a     | restore load restore      |
     | load=a file=b connect           | b     | restore load              |
     | load=a src=b connect, arrive    | a     | restore load              |
     | src=b file=a connect, arrive    | a     | restore load              |
     | src=b load=a, connect, arrive   | a     | restore load restore      |
     | source=b load=a connect         | a     | restore load              |
     | src=a load=bad, connect, arrive | a     | refused restore load      | a
     | src=a load=bad connect, arrive  | a     | restore refused load      | a
     | source=a load=bad connect       | a     | restore refused           |
     | src=a connect load=b, arrive    | b     | restore load              |
     | play, connect                   | own+1 | restore play restore      |
     | src=a play, connect, arrive     | own+1 | restore play restore      |
     | source=a play, connect          | a+1   | restore play restore      |
     | play, source=a connect          | own+1 | restore play restore      |
     | load=a, play, connect           | a+1   | restore load play restore |
     | load=a play connect             | a     | restore play restore load |
  `,
  'at the start, with a stored game': `
    connect, play play, reload            | connect                          | own+2 | restore              |
    connect, play play, reload            | no-storage connect               | own   | restore              |
    connect, play play, reload            | key=x connect                    | own   | restore              |
    connect, play play, reload            | load=a connect                   | a     | restore load         |
    connect, play play, reload            | file=a, connect                  | a     | restore load restore |
    connect, play play, reload            | load=bad connect                 | own+2 | restore refused      |
    connect, play play, reload            | play, connect                    | own+1 | restore play restore |
    connect, play play, reload            | src=a connect, arrive            | a     | restore load         | a
    connect, play play, reload            | source=a connect                 | a     | restore              |
    key=x connect, play, reload           | key=x connect                    | own+1 | restore              |
    key=x connect, play, reload           | key=y connect                    | own   | restore              |
    no-storage connect, play, reload      | connect                          | own   | restore              |
    play, connect, reload                 | connect                          | own+1 | restore              |
    connect, load=a, reload               | connect                          | own   | restore              |
    connect, load=a, play, reload         | connect                          | a+1   | restore              |
    connect, drop=a, reload               | connect                          | a     | restore              |
    src=a connect, arrive, reload         | src=a connect, arrive            | a     | restore load         | a
    src=a connect, arrive, play, reload   | src=a connect                    | a+1   | restore              | a
    src=a connect, arrive, play, reload   | src=b connect, arrive            | b     | restore load         | b
    src=a connect, arrive, play, reload   | connect                          | own   | restore              |
    src=a connect, arrive, play, reload   | src=a file=b connect             | b     | restore load         |
    src=a connect, arrive, play, reload   | src=a no-storage connect, arrive | a     | restore load         | a
    src=a connect, arrive, drop=b, reload | src=a connect                    | b     | restore              | a
    src=a connect, play, reload           | src=a connect, arrive            | a     | restore load         | a
    src=a connect, fail, play, reload     | src=a connect, arrive            | a     | restore load         | a
    src=a connect, fail, drop=b, reload   | src=a connect                    | b     | restore              | a
    source=a connect, play, reload        | inline=a src=b connect           | a+1   | restore              |
    source=a connect, play, reload        | source=b connect                 | b     | restore              |
    inline=a connect, play, reload        | inline=b connect                 | b     | restore              |
  `,
  'when a script sets the options after the first draw': `
    key=x connect, play, reload connect               | key=x                | own+1 | restore            |
    src=a connect, arrive, play, reload connect       | src=a                | a+1   | restore            | a
    src=a connect, arrive, play, reload connect       | play, src=a, arrive  | a     | play settings load | a
                                                      | but sokoban square   | a+1   | play settings load | a
    source=a connect, play, reload connect            | source=a             | a+1   | restore            |
    inline=a connect, play, reload connect            | inline=a             | a+1   | restore            |
    key=x src=a connect, arrive, play, reload connect | key=x src=a          | a+1   | restore            | a
    key=x src=a connect, arrive, play, reload connect | src=a, key=x, arrive | a+1   | settings restore   | a a
    connect, play, reload src=a connect               | -src, arrive         | own+1 | restore            |
  `,
  'when src changes': `
    connect                     | src=a, arrive | a     | settings load         | a
    connect, play               | src=a         | own+1 | settings              | a
    connect, play               | src=a, arrive | a     | settings load         | a
    src=a connect, arrive       | -src          | own   | load                  |
    src=a connect, arrive, play | src=a         | a+1   |                       |
    src=a connect, arrive, play | src=b, arrive | b     | settings load         | b
    src=a connect, arrive, play | src=b, fail   | a+1   | settings fetch-failed | b
    src=a connect, arrive, play | -src          | own   | load                  |
    connect, load=a, play       | src=b, arrive | b     | settings load         | b
    source=a connect, play      | src=b         | a+1   |                       |
  `,
  'while src is pending, or has failed': `
    src=a connect             | src=b, arrive               | b     | settings load      | b
    src=a connect             | -src, arrive                | own   | load               |
    src=a connect             | play, arrive                | a     | play load          |
    src=a connect             | restart, arrive             | own   | reset              |
                              |   but runner                | own+1 | reset change:pause |
    src=a connect             | load=b, arrive              | b     | load               |
    src=a connect             | load=bad, arrive            | a     | refused load       | a
    src=a connect             | drop=bad, arrive            | a     | refused load       | a
    src=a connect             | load=bad load=bad, arrive   | a     | refused load       | a
    src=a connect             | load=bad load=b, arrive     | b     | load               |
    src=a connect, restart    | load=bad, arrive            | own   | refused            |
                              |   but runner                | ?     |                    |
    src=a connect, fail       | load=bad, arrive            | own   | refused            |
    src=a connect             | load=b, fail                | b     | load               |
    src=a connect             | drop=b, arrive              | b     | load               |
    src=a connect             | source=b, arrive            | b     | load               |
    src=a connect             | key=x, arrive               | a     | reset load         | a
    src=a connect             | no-storage, arrive          | a     | settings load      |
    src=a connect             | disconnect, connect, arrive | a     | load               | a
    src=a connect, fail, play | src=b, arrive               | b     | settings load      | b
    src=a connect, fail, play | -src                        | own   | load               |
    src=a connect, fail, play | key=x, arrive               | a     | reset load         | a
  `,
  'when src arrives after the player has moved': `
    src=a connect, play play, arrive                 | undo          | own+2 | game-undo change:undo |
    src=a connect, play play, arrive, undo, reload   | src=a connect | own+2 | restore               | a
    src=a connect, play, arrive, reload              | src=a connect | a     | restore               | a
    src=a connect, arrive, play, src=b, play, arrive | undo          | a+2   | game-undo change:undo |
    src=a connect, arrive, play, src=b, arrive       | undo          | b     |                       |
  `,
  'when the level text changes': `
    connect                         | source=a        | a   | load             |
    source=a connect, play          | source=b        | b   | load             |
    source=a connect, play          | source=bad      | a+1 | settings refused |
    source=a connect, play          | -source         | own | load             |
    source=a connect, play          | inline=b        | a+1 |                  |
    inline=a connect, play          | inline=b        | b   | load             |
    inline=a connect, play          | -inline         | own | load             |
    inline=a connect, play          | source=a        | a+1 |                  |
    inline=a connect, play          | source=b        | b   | load             |
    source=a inline=b connect, play | -source         | b   | load             |
    source=a src=b connect, play    | -source, arrive | b   | settings load    | b
    src=a connect, arrive, play     | inline=b        | b   | load             |
  `,
  'when a file is given': `
    connect                | file=a         | a     | load               |
    connect, play          | load=a         | a     | load               |
    connect, play          | load=bad       | own+1 | refused            |
    file=a connect, play   | file=b         | b     | load               |
    file=a connect, play   | -file          | a+1   |                    |
    connect                | load=a load=b  | b     | load               |
    connect                | load=a restart | own   | reset              |
                           |   but runner   | own+1 | reset change:pause |
    source=a connect, play | load=b         | b     | load               |
  `,
  'when the storage changes': `
    connect, play                                                | key=x               | own   | reset      |
    connect, play, key=x                                         | -key                | own+1 | restore    |
    key=x connect, play play, key=y, play                        | key=x               | own+2 | restore    |
    connect, load=a                                              | key=x               | own   | reset      |
    src=a connect, arrive, play                                  | key=x, arrive       | a     | reset load | a
    src=a connect, arrive, play, key=x                           | -key, arrive        | a+1   | restore    | a
    source=a connect, play                                       | key=x               | a     | reset      |
    no-storage connect, play                                     | key=x               | own   | reset      |
    connect, play                                                | no-storage          | own+1 | settings   |
    no-storage connect, play                                     | -no-storage         | own+1 | settings   |
    connect, play, no-storage, play, reload                      | connect             | own+1 | restore    |
    no-storage connect, play, -no-storage, reload                | connect             | own+1 | restore    |
    connect, play play, reload no-storage connect                | -no-storage         | own+2 | restore    |
    connect, play play, reload no-storage connect, play          | -no-storage         | own+1 | settings   |
    src=a connect, arrive, play, reload src=a no-storage connect | -no-storage, arrive | a+1   | restore    | a
    connect, play                                                | disconnect, connect | own+1 |            |
  `,
  'when no-storage is lifted after a file has been opened': `
    connect, play play, reload no-storage connect, load=a                | -no-storage        | a     | settings      |
    connect, play play, reload no-storage connect, load=bad              | -no-storage        | own+2 | restore       |
    key=x connect, play, reload no-storage connect, load=a               | key=x, -no-storage | own+1 | reset restore |
    source=a connect, play, reload no-storage connect, load=b, source=a  | -no-storage        | a+1   | restore       |
    src=a connect, arrive, play, reload src=a no-storage connect, arrive | -no-storage        | a+1   | restore       | a
  `,
  'when two things change at once': `
    connect, play                                             | src=a load=b, arrive  | b     | settings load | a
    connect, play                                             | load=b src=a, arrive  | a     | settings load | a
    connect, play                                             | src=a key=x, arrive   | a     | load load     | a
    connect, play                                             | key=x no-storage      | own   | reset         |
    connect, play                                             | key=x load=a          | a     | reset load    |
    connect, play                                             | load=a key=x          | own   | reset         |
    connect, play                                             | source=a src=b        | a     | load          |
    connect, play                                             | source=a key=x        | a     | load          |
    connect, play                                             | source=a load=b       | b     | load load     |
    connect, play                                             | load=b source=a       | a     | load          |
    source=a connect, play                                    | -source src=b, arrive | b     | settings load | b
    src=a connect, arrive, play                               | -src source=b         | b     | load          |
    src=a connect, arrive, play                               | -src key=x            | own   | load          |
    key=x connect, play, reload no-storage connect, play play | key=x -no-storage     | own+1 | restore       |
  `,
};

function rowsFor(name, table) {
  const rows = [];
  for (const line of table.trim().split('\n')) {
    const [given, when, game, events, fetched] = line.split('|').map((cell) => cell.trim());
    const outcome = { game, events, fetched };
    if (!when.startsWith('but ')) rows.push({ given, when, outcome });
    else if (when.split(' ').includes(name)) rows.at(-1).outcome = outcome;
  }
  return rows.filter(
    ({ given, when, outcome }) =>
      outcome.game !== '?' && (name !== 'runner' || !/undo/.test(given + when)),
  );
}

for (const name of Object.keys(KITS)) {
  for (const [title, table] of Object.entries(TABLES)) {
    describe(`the game of <game-${name}> ${title}`, () => {
      for (const { given, when, outcome } of rowsFor(name, table)) {
        it(`is ${outcome.game} after ${given ? `${given}, and then ` : ''}${when}`, async () => {
          expect(await actOut(name, given, when)).to.deep.equal(outcome);
        });
      }
    });
  }
}
