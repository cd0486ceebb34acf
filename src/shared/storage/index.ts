// The one door to storage. The linter keeps all other code out of the files behind it.
export { Autosave } from './autosave.js';
export { checkBackupSize, TOO_MUCH_DATA } from './internal/backup-text.js';
export { originStorage, tabStorage } from './internal/browser-storage.js';
export { decode, encode } from './internal/encoding.js';
export type { CollectionInfo, Format, Snapshot, Version1Page } from './internal/format.js';
export { bestKind } from './internal/kinds.js';
export { LevelPacker } from './internal/packed-levels.js';
export { pageOf } from './internal/page-key.js';
export type { RecordKind } from './internal/records.js';
export type { Served } from './internal/kinds.js';
export type { StorageTrouble } from './internal/record-store.js';
export type { SavedGame, SavedInPlay } from './internal/saved-games.js';
export { count, directionNumber, listOf } from './internal/shapes.js';
export { levelHistory } from './level-history.js';
export { Store, type Table } from './store.js';
