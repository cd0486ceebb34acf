import type { ErrorCode } from '../../shared/core/error.js';
import type { Message, Text } from '../../shared/text/text.js';
import type { Languages } from '../../shared/text/translator.js';
import type later from './en-later.js';
import english from './en.js';

type OwnKey = keyof typeof english | keyof typeof later;
type OwnError = 'too-large' | 'bad-level' | 'read-failed' | 'fetch-failed' | 'chunk-failed';

export type TextKey = OwnKey | ErrorCode;
export type Translation = Record<OwnKey | OwnError, Message>;
export type GameText = Text<TextKey>;

export const languages: Languages<TextKey> = {
  english,
  others: () => import('./others.js'),
};
