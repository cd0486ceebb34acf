export type ErrorCode =
  | 'too-large'
  | 'truncated'
  | 'bad-size'
  | 'bad-tile'
  | 'bad-history'
  | 'bad-replay'
  | 'bad-level'
  | 'read-failed'
  | 'fetch-failed'
  | 'chunk-failed'
  | 'storage-failed';

/** A failure with a stable `code`, and a `message` that a player can act on. */
export class ArcadeError extends Error {
  override readonly name = 'ArcadeError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
