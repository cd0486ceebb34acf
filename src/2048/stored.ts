import * as v from 'valibot';
import { bestKind, count, decode } from '../shared/storage/index.js';
import type { Format, Snapshot, Version1Page } from '../shared/storage/index.js';
import { hasMoves, type Session } from './session.js';
import { sessionOf, sessionRecord, STORED_SESSION, type StoredSession } from './stored-session.js';
import { SESSION_2 } from './stored-version-2.js';

function snapshotOf(session: Session): Snapshot<StoredSession> {
  const isFinished = session.game.over || !!session.ending;
  return { game: sessionRecord(session), hasMoves: hasMoves(session), isFinished };
}

const session1 = v.object({ ...SESSION_2.entries, setup: v.string() });
const GAME_1 = { version: 1, shape: v.object({ session: session1, aside: v.optional(session1) }) };

function readVersion1(text: string): Version1Page<StoredSession> | undefined {
  const old = decode(GAME_1, text);
  if (!old) return undefined;
  const previous = old.aside && snapshotOf(old.aside);
  return { setup: old.session.setup, current: snapshotOf(old.session), previous };
}

/** The highest scores, by board size and rules. */
export const BEST = bestKind(count, Math.max);

export const FORMAT: Format<Session, Session, StoredSession> = {
  name: '2048',
  shape: STORED_SESSION,
  best: BEST,
  toSnapshot: snapshotOf,
  fromRecord: sessionOf,
  readVersion1,
};
