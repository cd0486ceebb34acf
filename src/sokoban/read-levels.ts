import { fileNameOf, type LoadRequest } from '../shared/files/load-request.js';
import { levelError } from '../shared/core/level-text.js';
import { readFile } from '../shared/files/read-file.js';
import { startGame } from './engine/game.js';
import { checkFileSize } from './engine/limits.js';
import { parseLevels, textOf } from './engine/parse-levels.js';
import { playManyMoves } from './engine/play-moves.js';
import { readSnapshot } from './engine/read-moves.js';
import { SAVED_GAME, writeSok } from './engine/write-sok.js';
import { levelSetOf, type LevelSet } from './level-set.js';

function savedGameIn({ levels }: LevelSet): LevelSet['saved'] {
  for (const [index, level] of levels.entries()) {
    const saved = level.moveLists.find(({ title }) => title === SAVED_GAME);
    if (!saved) continue;
    const { played, future } = readSnapshot(saved.lurd);
    const game = playManyMoves(startGame(level), played);
    const ahead = playManyMoves(game, future).lurd.slice(game.lurd.length);
    return { index, attempt: { log: game.lurd, future: ahead } };
  }
  return undefined;
}

/** Reads and checks a whole file. It rejects if no level can be played. */
export async function readLevels(request: LoadRequest, signal: AbortSignal): Promise<LevelSet> {
  const original = textOf(await readFile(request, checkFileSize, signal));
  const collection = parseLevels(original);
  if (!collection.levels.length) throw levelError(collection.problems[0]);
  const source = { text: writeSok(collection, 0, ''), isFile: true, name: fileNameOf(request) };
  const set = levelSetOf(collection, source, original);
  const saved = savedGameIn(set);
  return saved ? { ...set, saved } : set;
}
