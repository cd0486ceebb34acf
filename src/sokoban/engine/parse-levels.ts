import { decodeText } from '../../shared/core/decode-text.js';
import { ArcadeError } from '../../shared/core/error.js';
import type { Fault } from './build-level.js';
import type { Collection } from './level.js';
import { checkFileSize } from './limits.js';
import { readCollection } from './read-collection.js';
import { readXml } from './read-xml.js';

const isXml = (text: string) => /^\s*</.test(text) && /<(\w+:)?L[\s>]/i.test(text);

/** The words that follow "The level at line 7". */
function describe([reason, first, goals, color]: Fault): string {
  switch (reason) {
    case 'unknown-character':
      return `has the unknown symbol "${first}"`;
    case 'no-player':
      return 'has no player';
    case 'second-player':
      return `has ${first} players`;
    case 'not-enclosed':
      return 'is open to the outside';
    case 'unequal': {
      const counts = `${first} box${first === 1 ? '' : 'es'} and ${goals} goal${goals === 1 ? '' : 's'}`;
      return color ? `has ${counts} of colour ${color}` : `has ${counts}`;
    }
  }
}

/** Reads XSB, SOK, SLC or plain text. Throws `too-large`, or `bad-level` if there is no board at all. */
export function parseLevels(source: string | Uint8Array | ArrayBuffer): Collection {
  if (typeof source !== 'string') {
    checkFileSize(source.byteLength);
    return parseLevels(decodeText(source));
  }
  const { title, levels, faults } = readCollection(source, isXml(source) ? readXml : undefined);
  if (!levels.length && !faults.length) {
    throw new ArcadeError('bad-level', 'There is no level here. Use an XSB, SOK or SLC file.');
  }
  const problems = faults.map(([line, fault]) => {
    return { line, reason: fault[0], message: `The level at line ${line} ${describe(fault)}.` };
  });
  return { title, levels, problems };
}
