import type { Layout } from './encoding.js';

/** One kind of record, such as a best or a named save. */
export interface RecordKind<Data = unknown> extends Layout<Data> {
  /** The start of its keys. */
  readonly name: string;
  /**
   * One record from two of the same id, or nothing if both must be kept. Two tabs, a write that had
   * to wait and an import all come down to this, so merging the same again must change nothing.
   */
  merge(kept: Data, other: Data): Data | undefined;
}

/** A record with its name. */
export interface Entry<Data = unknown> {
  readonly kind: RecordKind<Data>;
  readonly id: string;
  readonly data: Data;
}

/** Somewhere that records are. */
export interface Records {
  get<Data>(kind: RecordKind<Data>, id: string): Data | undefined;
  ids(kind: RecordKind, start: string): string[];
}
