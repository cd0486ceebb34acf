import { answerQuestions } from '../../shared/core/worker.js';
import { Adviser, type Question } from './adviser.js';

const adviser = new Adviser();

answerQuestions((question: Question) => adviser.answer(question));
