import { loadChunk } from '../../../shared/chunks.js';
import type { Direction } from '../../../shared/core/direction.js';
import { ignore } from '../../../shared/core/error.js';
import { Search, type SearchJob } from '../../../shared/search/search.js';
import type { Game } from '../../engine/game.js';
import type { PlayedMove } from '../../hint/played-move.js';
import type { Answer, Answers, Question } from '../../hint/questions.js';
import type { Host } from '../../types.js';

const importSearcher = () => import('../../hint/questions.js');

const JOB: SearchJob<Question, Answer> = {
  workerSource: () => import('../../hint/worker.js?worker-source'),
  loadSearcher: async () => (await loadChunk(importSearcher)).createSearcher(),
  keepsWorker: true,
};

/** Asks the search. An answer is nothing if another question comes first. */
export class Adviser {
  readonly #search: Search<Question, Answer>;
  #last?: { question: Extract<Question, { cells: unknown }>; answer: Promise<unknown> };

  constructor(host: Host) {
    this.#search = new Search(host, JOB);
  }

  /** The best move. Nothing if there is none, or if another question overtakes this one. */
  async bestMove(game: Game): Promise<Direction | undefined> {
    return (await this.#askAbout(game, 'best')) ?? undefined;
  }

  rateMoves(game: Game): Promise<Answers['ratings'] | undefined> {
    return this.#askAbout(game, 'ratings');
  }

  reviewMoves(moves: PlayedMove[]): Promise<Answers['review'] | undefined> {
    return this.#search.ask({ type: 'review', moves }) as Promise<Answers['review'] | undefined>;
  }

  /** Cancels the search, and ends its worker. */
  stop(): void {
    this.#search.stop();
  }

  /** A board is known by its `cells`, which every change replaces. Asking the same again shares one search. */
  async #askAbout<Type extends 'best' | 'ratings'>(game: Game, type: Type) {
    const { width, height, cells, fourChance } = game;
    const last = this.#last;
    if (last?.question.cells === cells && last.question.type !== type) {
      // Another question about the same board must not cancel the first.
      await last.answer.catch(ignore);
      if (this.#last?.question.cells !== cells) return undefined;
    }
    const isSame = this.#last?.question.cells === cells && this.#last.question.type === type;
    const question = (isSame && this.#last?.question) || { type, width, height, cells, fourChance };
    this.#last = { question, answer: this.#search.ask(question) };
    return (await this.#last.answer) as Answers[Type] | undefined;
  }
}
