/** What a page or a framework may hand to an attribute's property. */
export type Given = string | number | boolean | null | undefined;

export interface NumberRule {
  min: number;
  max: number;
  /** For a value that is absent or no number. */
  fallback: number;
  /** Turns a number in range into an allowed one. Whole numbers by default. */
  round?: (value: number) => number;
}

export function warnOfCorrection(attribute: string, given: Given): void {
  console.warn(`tile-arcade: ${attribute}="${given}" is not valid, and was corrected.`);
}

/** Reads a number that may come as text. Anything invalid is corrected, with a warning. */
export function readNumber(attribute: string, given: Given, rule: NumberRule): number {
  const { min, max, fallback, round = Math.round } = rule;
  // Vue writes 0 for a number that is unset.
  if (given === null || given === undefined || (given === 0 && min > 0)) return fallback;
  // Through text, so that neither `true` nor a blank passes for a number.
  const number = Number(String(given).trim() || NaN);
  const value = Number.isNaN(number) ? fallback : round(Math.min(max, Math.max(min, number)));
  if (value !== number) warnOfCorrection(attribute, given);
  return value;
}

/** The `level` of a game with numbered levels. 0 is none. */
export function readLevel(given: Given): number {
  return readNumber('level', given, { min: 1, max: 2 ** 31, fallback: 0 });
}

/** A framework hands a bare attribute to a property as "", and writes a bound `false` as text. */
export function readFlag(given: Given): boolean {
  return given === '' || (!!given && String(given).toLowerCase() !== 'false');
}

/** The `converter` of a flag's property. */
export const FLAG = { fromAttribute: readFlag };

/** On a server React writes `noStorage` as an attribute, which HTML reads as `nostorage`. */
export const withoutHyphens = (attribute: string): string => attribute.replaceAll('-', '');

/** Words that stand for all the controls, or for none. Frameworks write a bound boolean as text. */
const [ALL, NONE] = [
  ['all', 'true'],
  ['none', 'false'],
];

const wordsIn = (given: Given): string[] =>
  String(given ?? '')
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

/** The names in `controls`. Absent, empty, `true` or `all` is all. */
export function readControls<Name extends string>(
  given: Given,
  all: readonly Name[],
): readonly Name[] {
  const words = wordsIn(given);
  if (!words.length || words.some((word) => ALL.includes(word))) return all;
  return all.filter((name) => words.includes(name));
}

export function warnOfUnknownControls(given: Given, names: readonly string[]): void {
  const unknown = wordsIn(given).filter((word) => ![...ALL, ...NONE, ...names].includes(word));
  if (!unknown.length) return;
  console.warn(
    `tile-arcade: controls has no "${unknown.join('", "')}". It takes: ${names.join(' ')}.`,
  );
}
