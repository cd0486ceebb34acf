// Shows that reading takes time in proportion to size, for levels and for text meant to be slow.
// Usage, after a build: node bench/sokoban-reader.mjs
import { parseLevels } from '../dist/sokoban/engine/index.js';

const PIECES = {
  text: '; A level\n\n######\n#@$ .#\n# $. #\n######\n\n',
  xml: '<Level Id="1"><L>######</L><L>#@$ .#</L><L># $. #</L><L>######</L></Level>\n',
  'open comments': 'Comment:\n',
  'open brackets': '(((((((#',
  'open tags': '<L><!-- <![CDATA[ <a ',
  spaces: '        ',
};

function fastestRead(text) {
  const times = Array.from({ length: 3 }, () => {
    const began = performance.now();
    try {
      parseLevels(text);
    } catch (error) {
      if (error.name !== 'ArcadeError') throw error;
    }
    return performance.now() - began;
  });
  return Math.min(...times);
}

for (const [name, piece] of Object.entries(PIECES)) {
  const [few, many] = [3000, 30_000].map((count) => fastestRead(piece.repeat(count)));
  console.log(`${name}: 3,000 in ${few.toFixed(1)} ms, 30,000 in ${many.toFixed(1)} ms`);
}
