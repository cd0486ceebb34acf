import type { Layout } from './encoding.js';

/** One kind of record, such as a best or a named save. */
export interface RecordKind<Data = unknown> extends Layout<Data> {
  /** The start of its keys. */
  readonly name: string;
  /**
   * One record from two of the same id. Two tabs, a write that had to wait and an import all come
   * down to this, so merging the same again must change nothing.
   */
  merge(kept: Data, other: Data): Data;
}

/** A record with its name. */
export interface Entry<Data = unknown> {
  readonly kind: RecordKind<Data>;
  readonly id: string;
  readonly data: Data;
}

export const nameOf = ({ kind, id }: Pick<Entry, 'kind' | 'id'>): string =>
  `${kind.name}${id && `:${id}`}`;

/** One record from those that are there. */
export function mergeAll<Data>(
  kind: RecordKind<Data>,
  copies: (Data | undefined)[],
): Data | undefined {
  return copies.reduce(
    (kept, other) =>
      kept === undefined || other === undefined ? (kept ?? other) : kind.merge(kept, other),
    undefined,
  );
}

export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
