import * as v from 'valibot';

/** A whole number from 0. */
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** An index into `DIRECTIONS`. */
export const directionNumber = v.picklist([0, 1, 2, 3] as number[]);

export const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.readonly());
