import { existsSync } from 'node:fs';
import { readJsonFile, writeJsonFile } from './json-file.mjs';

const MOST_KEPT = 1000;

const isEntry = (entry) => typeof entry?.name === 'string' && Number.isFinite(entry.score);
const bestFirst = (entries) => entries.toSorted((a, b) => b.score - a.score);

function faultIn(entries) {
  if (!Array.isArray(entries)) return 'it is not a list of entries';
  const index = entries.findIndex((entry) => !isEntry(entry));
  return index >= 0 && `entry ${index + 1} lacks a name or a score`;
}

/** The entries, best first, in a JSON file. A damaged file stops the server, and is not written over. */
export class Scores {
  #file;
  #entries;

  constructor(file) {
    this.#file = file;
    this.#entries = existsSync(file) ? bestFirst(readJsonFile(file, faultIn)) : [];
  }

  top(count) {
    return this.#entries
      .slice(0, count)
      .map(({ name, score }, index) => ({ place: index + 1, name, score }));
  }

  /** The row of one game, if it is among those kept. */
  find(seed) {
    const index = this.#entries.findIndex((entry) => entry.seed === seed);
    return index < 0 ? undefined : this.top(index + 1).at(-1);
  }

  /** Returns its row. Of equal scores the earlier stays ahead. */
  add(entry) {
    const entries = bestFirst([...this.#entries, entry]);
    const kept = entries.slice(0, MOST_KEPT);
    writeJsonFile(this.#file, kept);
    this.#entries = kept;
    return { place: entries.indexOf(entry) + 1, name: entry.name, score: entry.score };
  }
}
