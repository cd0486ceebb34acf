import type { FileData } from '../shared/loading.js';
import { fetchBytes, readBytes } from '../shared/read-file.js';
import { playMoves, startGame } from './engine/game.js';
import { checkFileSize } from './engine/limits.js';
import { readMoves } from './engine/read-moves.js';
import { parseLevels } from './engine/parse-levels.js';
import { SAVED_GAME, writeSok } from './engine/write-sok.js';
import type { GameController } from './game-controller.js';
import { levelSetOf, type LevelSet } from './level-set.js';

export type LoadRequest = ({ data: FileData } | { url: string }) & { byPlayer?: boolean };

function savedGameIn({ levels }: LevelSet): { index: number; log: string } | undefined {
  for (const [index, level] of levels.entries()) {
    const saved = level.moveLists.find(({ title }) => title === SAVED_GAME);
    if (saved) return { index, log: playMoves(startGame(level), readMoves(saved.lurd)).lurd };
  }
  return undefined;
}

/** Reads and checks a whole file, then opens it unless a later request has come. */
export async function loadFile(request: LoadRequest, controller: GameController): Promise<void> {
  const bytes = await ('url' in request
    ? fetchBytes(request.url, checkFileSize)
    : readBytes(request.data, checkFileSize));
  const collection = parseLevels(bytes);
  const set = levelSetOf(collection, writeSok(collection, 0, ''));
  const saved = savedGameIn(set);
  controller.sync();
  if (controller.awaitedLoad === request) controller.open(set, !!request.byPlayer, saved);
}
