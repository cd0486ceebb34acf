import type { FileData } from '../shared/loading.js';
import { fetchBytes, readBytes } from '../shared/read-file.js';
import { checkSaveSize, decodeSave, gameFromSave } from './engine/decode-save.js';
import { freshSession, type LoadedSession } from './session.js';

export type FileSource = { data: FileData } | { url: string };

/** Reads and checks a whole `.2048` file. This module loads on first use. */
export async function openFile(
  source: FileSource,
  options: { recover?: boolean; fourChance: number },
): Promise<LoadedSession> {
  const bytes = await ('url' in source
    ? fetchBytes(source.url, checkSaveSize)
    : readBytes(source.data, checkSaveSize));
  const save = decodeSave(bytes, options);
  return freshSession(gameFromSave(save, options), save.layout);
}
