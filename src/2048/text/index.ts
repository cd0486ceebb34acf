import type { ErrorCode } from '../../shared/core/error.js';
import type { Message, Text } from '../../shared/text/text.js';
import type { Languages } from '../../shared/text/translator.js';
import type later from './en-later.js';
import english from './en.js';

export type TextKey = keyof typeof english | keyof typeof later | ErrorCode;
export type Translation = Record<Exclude<TextKey, 'bad-level'>, Message>;
export type GameText = Text<TextKey>;

export const languages: Languages<TextKey> = {
  english,
  others: () => import('./others.js'),
};
