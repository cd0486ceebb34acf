import { answerQuestions } from '../../shared/core/worker.js';
import { findRun } from './find-run.js';

answerQuestions(findRun);
