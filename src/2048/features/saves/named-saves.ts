import * as v from 'valibot';
import { randomToken } from '../../../shared/core/random.js';
import type { RecordKind, Table } from '../../../shared/storage/index.js';
import { withoutReport, type Session } from '../../session.js';
import { sessionOf, sessionRecord, STORED_SESSION } from '../../stored-session.js';

export interface NamedSave {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  session: Session;
}

/** A deleted save leaves a mark, which an import cannot undo. */
const shape = v.union([
  v.object({ name: v.string(), savedAt: v.number(), session: STORED_SESSION }),
  v.object({ deleted: v.literal(true) }),
]);

export type SaveRecord = v.InferOutput<typeof shape>;

export const SAVE: RecordKind<SaveRecord> = {
  name: 'save',
  version: 3,
  shape,
  merge: (kept, other) => ('deleted' in other ? other : kept),
};

/** Newest first. */
export function listSaves(table: Table<SaveRecord>): NamedSave[] {
  return table
    .list()
    .flatMap(({ id, data }) => {
      const session = 'session' in data && sessionOf(data.session);
      return session ? { ...data, session, id } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Each save has an id of its own, so that one tab never writes over another's. */
export function newSave(name: string, session: Session, savedAt = Date.now()): NamedSave {
  return { id: randomToken(), name, savedAt, session: withoutReport(session) };
}

export function saveRecord({ name, savedAt, session }: NamedSave): SaveRecord {
  return { name, savedAt, session: sessionRecord(session) };
}
