import type { Translations } from '../../../shared/text/translator.js';
import type { PositionProblem } from '../../engine/board-text.js';
import type { LineProblem } from '../line.js';
import type { Word } from './en.js';

export type TextKey = Word | PositionProblem['reason'] | LineProblem['reason'] | 'bad-replay';

/** The compiler holds each translation to having every text. */
export const translations: Translations<TextKey> = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
};
