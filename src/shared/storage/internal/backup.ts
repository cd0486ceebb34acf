// What goes into a backup, and what comes of one.
import { readBackup, writeBackup } from './backup-text.js';
import { newestFirst, orderOf, type Dated } from './dates.js';
import type { GameInPlay } from './game-in-play.js';
import { isStorable, LEVELS, OPENED, type Play } from './kinds.js';
import { recordIdOf } from './lineage.js';
import { holdingOf } from './record-store.js';
import type { Entry, RecordKind } from './records.js';
import { roomLeft } from './room.js';
import type { LevelsAtHand, SavedGames, SavedInPlay } from './saved-games.js';
import { byWorth, enoughFor, totalSize } from './worth.js';

/** All of a `storage-key`'s records, and of the origin's levels those that they need. */
export function exportBackup<Game, Levels>(
  inPlay: GameInPlay<Game, Levels>,
  tables: Set<RecordKind>,
): string {
  const { records, kinds, format, version1 } = inPlay.games;
  inPlay.write();
  version1.inherit();
  const entries = [
    ...inPlay.games.list().map(({ id, ...data }) => ({ kind: kinds.play, id, data })),
    ...records.listAll([kinds.pointer, OPENED, ...tables]),
  ];
  const needed = new Set(entries.flatMap(({ data }) => (data as Partial<Dated>).levels ?? []));
  const levels = [...needed].map((id) => ({ kind: LEVELS, id, data: records.get(LEVELS, id) }));
  const unstored = inPlay.hasPlayerActed ? [] : inPlay.unstoredEntries;
  const all = [...entries, ...levels.filter(({ data }) => data), ...unstored];
  return writeBackup(format.name, all.filter(isStorable));
}

/** An import takes only the room that is left, so it never pushes out the device's own games. */
function withoutRoom(entries: Entry[]): Set<unknown> {
  const holdings = entries.filter(({ kind }) => kind.name !== 'save').map(holdingOf);
  const left = enoughFor(totalSize(holdings) - roomLeft(), byWorth(holdings));
  return new Set(left.map(({ data }) => data));
}

/** Merges a backup in. A bad one changes nothing, and throws. */
export function importBackup<Game, Levels>(
  games: SavedGames<Game, Levels>,
  tables: Set<RecordKind>,
  text: unknown,
): { entries: Entry[]; isWhole: boolean } {
  const { records, kinds, format } = games;
  const entries = readBackup(
    format.name,
    [kinds.play, kinds.pointer, OPENED, LEVELS, ...tables],
    text,
  ).map((entry) => {
    if (entry.kind !== kinds.play) return entry;
    // In version 2, two devices gave the same id to their own ways on from one game.
    const [{ lineage }, own] = [entry.data as Play, records.get(kinds.play, entry.id)];
    const isOtherWriter = own && own.lineage.at(-1)?.[0] !== lineage.at(-1)?.[0];
    return isOtherWriter ? { ...entry, id: recordIdOf(entry.id, lineage) } : entry;
  });
  const news = entries.filter((entry) => records.isNews(entry));
  const leftOut = records.usesStorage && news.length ? withoutRoom(news) : new Set();
  for (const entry of news) {
    if (leftOut.has(entry.data)) records.show(entry);
    else records.add(entry);
  }
  const furthest = new Set(games.list().map(({ id }) => id));
  for (const { id } of records.list(kinds.play))
    if (!furthest.has(id)) records.remove(kinds.play, id);
  return { entries, isWhole: !leftOut.size };
}

/** Of the games in a backup that has been merged in, the one that was played last. */
export function playedLast<Game, Levels>(
  games: SavedGames<Game, Levels>,
  entries: Entry[],
  atHand: LevelsAtHand<Levels>,
): SavedInPlay<Game> | undefined {
  const latestOf = <Data extends Dated>(kind: RecordKind<Data>) =>
    (entries.filter((entry) => entry.kind === kind) as Entry<Data>[])
      .sort((a, b) => newestFirst(a.data, b.data))
      .at(0);
  const [game, pointer] = [latestOf(games.kinds.play), latestOf(games.kinds.pointer)];
  // A pointer also knows the previous game, and a game that has no move yet.
  if (pointer && (!game || orderOf(pointer.data) >= orderOf(game.data)))
    return games.follow(pointer.data, atHand);
  const current = game && games.open(games.find({ ...game.data, id: game.id }), atHand);
  return current && { current };
}
