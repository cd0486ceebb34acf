/** All must come out the same in every runtime, and the deals and replays in every release too. */
export function checkPinned({ deals, replays, hints }, engine, assertEqual) {
  assertEqual([deals.length > 3, replays.length > 3, hints.length > 3], [true, true, true]);
  for (const { options, cells } of deals) assertEqual(engine.newGame(options).cells, cells);
  for (const { replay, result } of replays) assertEqual(engine.verifyReplay(replay), result);
  for (const { board, options, direction } of hints) {
    assertEqual(engine.bestMove(board, options), direction);
  }
}
