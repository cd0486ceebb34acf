import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readJsonFile, writeJsonFile } from './json-file.mjs';

const faultIn = (round) => !Number.isFinite(round?.dealtAt) && 'it lacks the time of the deal';

/** The games that were dealt, by seed. Each has a file of its own, since it changes every second. */
export class Rounds {
  #folder;
  /** Oldest first. */
  #rounds;

  constructor(folder) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
    const rounds = readdirSync(folder)
      .filter((file) => file.endsWith('.json'))
      .map((file) => [basename(file, '.json'), readJsonFile(join(folder, file), faultIn)]);
    this.#rounds = new Map(rounds.sort(([, a], [, b]) => a.dealtAt - b.dealtAt));
  }

  get size() {
    return this.#rounds.size;
  }

  get(seed) {
    return this.#rounds.get(seed);
  }

  /** The file comes first, so that no player is told of something that a restart would forget. */
  update(seed, news) {
    const round = { ...this.#rounds.get(seed), ...news };
    writeJsonFile(this.#fileOf(seed), round);
    this.#rounds.set(seed, round);
    return round;
  }

  forgetBefore(time) {
    for (const [seed, { dealtAt }] of this.#rounds) {
      if (dealtAt >= time) return;
      rmSync(this.#fileOf(seed), { force: true });
      this.#rounds.delete(seed);
    }
  }

  #fileOf(seed) {
    return join(this.#folder, `${seed}.json`);
  }
}
