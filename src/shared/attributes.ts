/** What a page or a framework may hand to an attribute's property. */
type Given = string | number | boolean | null | undefined;

export interface NumberRule {
  min: number;
  max: number;
  /** For a value that is absent or no number. */
  fallback: number;
  /** Turns a number in range into an allowed one. Whole numbers by default. */
  round?: (value: number) => number;
}

/** Reads a number that may come as text. Anything invalid is corrected, with a warning. */
export function readNumber(attribute: string, given: Given, rule: NumberRule): number {
  const { min, max, fallback, round = Math.round } = rule;
  if (given === null || given === undefined) return fallback;
  // Through text, so that neither `true` nor a blank passes for a number.
  const number = Number(String(given).trim() || NaN);
  const value = Number.isNaN(number) ? fallback : round(Math.min(max, Math.max(min, number)));
  if (value !== number) {
    console.warn(`tile-arcade: ${attribute}="${given}" is not valid, and was corrected.`);
  }
  return value;
}

/** The names in a list attribute such as `controls`. Absent, empty, `true` or `all` is all. */
export function readList<T extends string>(given: Given, all: readonly T[]): readonly T[] {
  const words = String(given ?? '')
    .toLowerCase()
    .match(/[a-z]+/g);
  if (!words || words.includes('all') || words.includes('true')) return all;
  return all.filter((name) => words.includes(name));
}
