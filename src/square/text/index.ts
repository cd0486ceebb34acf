import type { ErrorCode } from '../../shared/core/error.js';
import type { WordsOf } from '../../shared/features/feature.js';
import type { Translations } from '../../shared/text/translator.js';
import type { ProblemReason } from '../engine/check-level.js';
import type { createFeatures } from '../features/index.js';
import type { TextKey as CoreKey } from './en.js';

type Word = CoreKey | WordsOf<ReturnType<typeof createFeatures>>;
export type TextKey = Word | ProblemReason | ErrorCode;
/** Errors that only other games raise. */
type OtherErrors =
  'truncated' | 'bad-size' | 'bad-tile' | 'bad-history' | 'bad-replay' | 'storage-failed';

/** The compiler holds each translation to having every text. */
export const translations: Translations<Exclude<TextKey, OtherErrors>> = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
};
