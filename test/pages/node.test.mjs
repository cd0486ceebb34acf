import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));

describe('in Node, as in server rendering', () => {
  for (const entry of Object.keys(exports).filter((path) => !/\.json$|\*/.test(path))) {
    it(`imports ${name}${entry.slice(1)}`, async () => {
      await assert.doesNotReject(import(name + entry.slice(1)));
    });
  }
});
