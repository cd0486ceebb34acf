import { expect } from 'chai';
import { decodeSave } from '../../src/2048/engine/index.js';
import { parseMap } from '../../src/runner/engine/index.js';
import { parseLevels as parseSokoban } from '../../src/sokoban/engine/index.js';
import { parseLevels as parseSquare } from '../../src/square/engine/index.js';

const BODIES = {
  'a fallback page':
    '<!DOCTYPE html>\n<html>\n<link href="/a.css">\n<style>\n#app, #b {}\n</style>\n<div id="app"></div>',
  'a long page': `\ufeff\n<!doctype html>\n${'<a href="#">Home</a>\n'.repeat(99)}`,
  'a page with no doctype': '<html><head><title>404 Not Found</title>',
  'a page after a comment': '<!-- front -->\n<div>Not found</div>',
  'a script’s warning': '<br />\n<b>Warning</b>: failed to open stream',
  'an XML error':
    '<?xml version="1.0"?>\n<Error><Message>The specified key does not exist.</Message></Error>',
  'a JSON error': '{\n  "error": "Not found"\n}',
  'a list of JSON errors': '[{"message":"Not found"}]',
};

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

describe('what a server sends in place of a file', () => {
  for (const [name, body] of Object.entries(BODIES)) {
    it(`is refused by every game: ${name}`, () => {
      const bytes = new TextEncoder().encode(body);
      const { code, cause } = errorOf(() => parseMap(bytes));
      expect([code, cause.reason]).to.eql(['bad-level', 'not-a-map']);
      expect(errorOf(() => decodeSave(bytes)).cause.reason).to.equal('not-a-save');
      // A game refuses a collection with no level, and names its first problem.
      for (const parse of [parseSokoban, parseSquare]) {
        const error = errorOf(() => expect(parse(bytes).levels).to.eql([]));
        expect(error?.code ?? error).to.be.oneOf(['bad-level', undefined]);
      }
    });
  }
});
