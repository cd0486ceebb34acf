import { safeParse, type GenericSchema } from 'valibot';
import { seedRandom } from '../../core/random.js';

/** The shape that a record's data must have to be read. */
export type Shape<Data> = GenericSchema<unknown, Data>;

export interface Layout<Data> {
  /** The version that is written. The same shape reads the earlier ones. */
  readonly version: number;
  readonly shape: Shape<Data>;
}

/** The checksum catches any damage, even a changed digit that would still make sense. */
export function encode<Data>({ version }: Layout<Data>, data: Data): string {
  const json = JSON.stringify(data);
  return `{"version":${version},"checksum":${seedRandom(json)},"data":${json}}`;
}

/** Nothing if the text is damaged, misshapen or from a newer version. */
export function decode<Data>(layout: Layout<Data>, text: string | null): Data | undefined {
  if (!text) return undefined;
  try {
    const { version, checksum, data } = JSON.parse(text) as Record<string, unknown>;
    const isKnown = typeof version === 'number' && version >= 1 && version <= layout.version;
    if (!isKnown || checksum !== seedRandom(JSON.stringify(data))) return undefined;
    const checked = safeParse(layout.shape, data);
    return checked.success ? checked.output : undefined;
  } catch {
    return undefined;
  }
}
