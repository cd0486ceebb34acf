import { encodeSave, saveFromGame, type SaveLayout } from './engine/encode-save.js';
import type { Session } from './session.js';

export function saveBlob(session: Session, layout: SaveLayout = session.layout): Blob {
  const bytes = encodeSave(saveFromGame(session.game, layout));
  return new Blob([bytes], { type: 'application/octet-stream' });
}
