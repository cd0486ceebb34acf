import type { FileData } from '../shared/loading.js';
import { fetchBytes, readBytes } from '../shared/read-file.js';
import { checkSaveSize, decodeSave, gameFromSave } from './engine/decode-save.js';
import type { GameController } from './game-controller.js';
import { freshSession } from './session.js';

export type LoadRequest = ({ data: FileData } | { url: string }) & {
  recover?: boolean;
  /** The player's load can be undone; the page's starts afresh. */
  byPlayer?: boolean;
};

/** Reads and checks a whole `.2048` file, then loads it unless a later request has come. */
export async function loadFile(
  request: LoadRequest,
  controller: GameController,
  fourChance: number,
): Promise<void> {
  const bytes = await ('url' in request
    ? fetchBytes(request.url, checkSaveSize)
    : readBytes(request.data, checkSaveSize));
  const save = decodeSave(bytes, request);
  controller.sync();
  if (controller.awaitedLoad !== request) return;
  const game = gameFromSave(save, { fourChance });
  controller.load(freshSession(game, save.layout), !!request.byPlayer);
}
