import type { ErrorCode } from '../../shared/core/error.js';
import type { WordsOf } from '../../shared/features/feature.js';
import type { Translations } from '../../shared/text/translator.js';
import type { PositionProblem } from '../engine/board-text.js';
import type { createFeatures } from '../features/index.js';
import type { TextKey as CoreKey } from './en.js';

type Word = CoreKey | WordsOf<ReturnType<typeof createFeatures>>;
/** These say more of an error than its code does. */
type ErrorReason = PositionProblem['reason'] | 'not-a-save';

export type TextKey = Word | ErrorCode | ErrorReason;

/** The compiler holds each translation to having every text. */
export const translations: Translations<Exclude<TextKey, 'bad-level'>> = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
};
