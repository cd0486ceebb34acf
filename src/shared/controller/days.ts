import { addDays, dayIn } from '../core/day.js';
import type { Results } from './controller.js';

export interface DayResult {
  score: number;
  /** False if autoplay has moved in it. */
  isOwn: boolean;
  endedAt: number;
}

/** One of the player's games of a day, from its first move on. */
export interface Try {
  id: string;
  /** From 1. Two devices may each have had a first. */
  attempt: number;
  startedAt: number;
  /** Whether it began on its own day. */
  isOnTime: boolean;
  result?: DayResult;
}

/** Which game of which day. */
export interface DayGame {
  day: string;
  id: string;
}

/** Goes to a day's game as it was left. What the player has not asked for is not stored. */
export type OpenDay = { type: 'open-day'; day: string; byPlayer: boolean };

/** The player's record of the daily game: their tries at each day, and the streak that follows from them. */
export class Days {
  readonly #records: Results<readonly Try[]>;
  readonly #page: () => { zone: string; rules: string };

  /** Each set of `rules`, such as a board's size, is a daily game of its own. */
  constructor(records: Results<readonly Try[]>, page: () => { zone: string; rules: string }) {
    this.#records = records;
    this.#page = page;
  }

  get zone(): string {
    return this.#page().zone;
  }

  get today(): string {
    return dayIn(this.zone);
  }

  /** Days in a row that count, up to yesterday, today or, after a flight west, tomorrow. */
  get streak(): number {
    const { today } = this;
    const last = [1, 0, -1].map((offset) => addDays(today, offset)).find((day) => this.counts(day));
    let length = 0;
    while (last && this.counts(addDays(last, -length))) length++;
    return length;
  }

  /** Oldest first. */
  triesOn(day: string): readonly Try[] {
    return this.#records.get(this.#idOf(day)) ?? [];
  }

  /** A game that has had no move yet would be the next try. */
  attemptOf({ day, id }: DayGame): number {
    const tries = this.triesOn(day);
    return tries.find((each) => each.id === id)?.attempt ?? (tries.at(-1)?.attempt ?? 0) + 1;
  }

  resultOn(day: string): DayResult | undefined {
    return this.triesOn(day).find(({ attempt, result }) => attempt === 1 && result)?.result;
  }

  /** Whether a day is part of a streak. */
  counts(day: string): boolean {
    return this.triesOn(day).some(
      ({ attempt, isOnTime, result }) => attempt === 1 && isOnTime && result?.isOwn,
    );
  }

  /** Notes a game that has had a move, and its result once it has one. */
  note(game: DayGame, result?: Omit<DayResult, 'endedAt'>): void {
    const [{ day, id }, now] = [game, Date.now()];
    const known = this.triesOn(day).find((each) => each.id === id);
    const isKnownResult =
      known?.result?.score === result?.score && known?.result?.isOwn === result?.isOwn;
    if (known && (!result || isKnownResult)) return;
    const start = known ?? {
      id,
      attempt: this.attemptOf(game),
      startedAt: now,
      isOnTime: day === this.today,
    };
    const endedAt = Math.max(now, (known?.result?.endedAt ?? 0) + 1);
    this.#records.add(this.#idOf(day), [
      { ...start, ...(result && { result: { ...result, endedAt } }) },
    ]);
  }

  #idOf(day: string): string {
    return `${day}${this.#page().rules}`;
  }
}
