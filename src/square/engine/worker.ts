import { answerQuestions } from '../../shared/core/worker.js';
import { findWin } from './find-win.js';

answerQuestions(findWin);
