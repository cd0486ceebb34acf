import type { ErrorCode } from '../../shared/core/error.js';
import type { WordsOf } from '../../shared/features/feature.js';
import type { Translations } from '../../shared/text/translator.js';
import type { createFeatures } from '../features/index.js';
import type { TextKey as CoreKey } from './en.js';

type Word = CoreKey | WordsOf<ReturnType<typeof createFeatures>>;
type OwnKey = Word | 'not-a-map';
type OwnError =
  'too-large' | 'bad-level' | 'bad-data' | 'read-failed' | 'fetch-failed' | 'chunk-failed';

export type TextKey = OwnKey | ErrorCode;

/** The compiler holds each translation to having every text. */
export const translations: Translations<OwnKey | OwnError> = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
};
