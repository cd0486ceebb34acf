import { readFileSync } from 'node:fs';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));

/** Each public element's declaration in the manifest. */
export const ELEMENTS = modules.map(({ declarations }) => declarations[0]);
