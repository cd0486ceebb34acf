import { createTranslate, type LanguageFiles } from '../../shared/text/translation.js';
import english from './en.js';
import type { TextKey } from './index.js';

export const LANGUAGE_FILES: LanguageFiles<TextKey> = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
};

export const translate = createTranslate(english, LANGUAGE_FILES);
