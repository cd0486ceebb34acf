import { answerQuestions } from '../../shared/core/worker.js';
import type { Board } from '../engine/board.js';
import { bestMove } from './index.js';

export interface HintQuestion extends Board {
  fourChance: number;
}

answerQuestions((question: HintQuestion) => bestMove(question, question));
