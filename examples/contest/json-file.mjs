import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** A file that the server cannot start from. Its message is for the owner. */
export class UnusableFile extends Error {}

/** `faultIn` says what is wrong with the data, if anything is. */
export function readJsonFile(file, faultIn) {
  let fault;
  try {
    const data = JSON.parse(readFileSync(file, 'utf8'));
    if (!(fault = faultIn(data))) return data;
  } catch (error) {
    fault = error instanceof SyntaxError ? `it is not JSON (${error.message})` : error.message;
  }
  throw new UnusableFile(
    `${resolve(file)} cannot be used: ${fault}.\nIt is untouched. Mend it or move it away, and start again.`,
  );
}

/** By way of a second file, so that a crash cannot leave half of one. */
export function writeJsonFile(file, data) {
  writeFileSync(`${file}.new`, JSON.stringify(data), { flush: true });
  renameSync(`${file}.new`, file);
}
