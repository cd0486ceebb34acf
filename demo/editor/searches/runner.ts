import { searchRun } from '../../../src/runner/engine/find-run.js';
import { parseMap, simulate } from '../../../src/runner/engine/index.js';
import { withoutBlankEnd } from '../../../src/runner/engine/map.js';
import { newCube, STEPS_PER_SECOND } from '../../../src/runner/engine/physics.js';
import { finish } from '../../../src/shared/core/steps.js';
import type { Verdict } from '../kit.js';
import { spotOf } from '../kits/runner-spot.js';
import { counted } from './words.js';

export function searchRunner(text: string): Verdict {
  const map = parseMap(text);
  let furthest = newCube();
  const jumps = finish(searchRun(map, (cube) => (furthest = cube)));
  if (!jumps) {
    const spot = spotOf(furthest, withoutBlankEnd(text).split('\n').length);
    const message = `This map cannot be won: every run ends by row ${spot.row + 1}, column ${spot.column + 1}.`;
    return { tone: 'bad', message, spots: [spot] };
  }
  const seconds = (simulate(map, jumps).steps / STEPS_PER_SECOND).toFixed(1);
  const message = `This map can be won with ${counted(jumps.length, 'jump')}, in ${seconds} seconds.`;
  return { tone: 'good', message };
}
