import type { Playthrough } from '../../controller/controller.js';
import { randomToken } from '../../core/random.js';
import type { Format, Snapshot } from './format.js';
import type { Play } from './kinds.js';
import { recordIdOf, withWrite } from './lineage.js';

export type GameRecord = Play & { id: string };

/** Keeps one playthrough's record up to date. Its id in the lineage tells its writes from another tab's. */
export class GameWriter<Game> {
  /** As of the last `update()`. A new game has none before its first. */
  record?: GameRecord;
  readonly #playthrough: Playthrough<Game>;
  readonly #format: Format<Game, unknown>;
  readonly #id = randomToken();
  /** The game as it was read. Most that are read are only listed, so its text waits until it is needed. */
  readonly #asRead?: Game;
  #json?: string;

  constructor(playthrough: Playthrough<Game>, format: Format<Game, unknown>, record?: GameRecord) {
    this.#playthrough = playthrough;
    this.#format = format;
    this.record = record;
    this.#asRead = record && playthrough.game;
  }

  get snapshot(): Snapshot<unknown> {
    return this.#format.toSnapshot(this.#playthrough.game);
  }

  get hasChanged(): boolean {
    const { game, hasMoves } = this.snapshot;
    this.#json ??= this.#asRead && JSON.stringify(this.#format.toSnapshot(this.#asRead).game);
    const lacksRecord = hasMoves && !!this.#playthrough.isPlayed && !this.record?.lineage.length;
    return lacksRecord || JSON.stringify(game) !== this.#json;
  }

  /** The record that the game would have. Without a lineage it is stored only inside its pointer. */
  draft(setup: string, playedAt: number): GameRecord {
    const { game, hasMoves, isFinished, collection } = this.snapshot;
    const { id = this.#id, lineage: before = [] } = this.record ?? {};
    const isWorthARecord = before.length > 0 || (hasMoves && this.#playthrough.isPlayed);
    const lineage = isWorthARecord && this.hasChanged ? withWrite(before, this.#id) : before;
    const play = {
      playedAt,
      levels: collection?.pack?.().id,
      setup,
      lineage,
      isFinished: isFinished || undefined,
      game,
    };
    return { ...play, id: lineage === before ? id : recordIdOf(id, lineage) };
  }

  update(setup: string, playedAt: number): GameRecord {
    this.record = this.draft(setup, playedAt);
    this.#json = JSON.stringify(this.record.game);
    return this.record;
  }
}
