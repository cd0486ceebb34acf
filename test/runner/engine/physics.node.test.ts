import { expect } from 'chai';
import fc from 'fast-check';
import { findRun, parseMap, simulate } from '../../../src/runner/engine/index.js';
import { newCube, step } from '../../../src/runner/engine/physics.js';

const T = 14_400;

/** The rules as the manual words them: every tile as a box, with no shortcuts. */
function byTheRules(rows, jumps) {
  const boxes = (letter, [dx, dy, width, height] = [0, 0, T, T]) =>
    rows.flatMap((row, r) =>
      [...row].flatMap((c, at) => (c === letter ? [[at * T + dx, r * T + dy, width, height]] : [])),
    );
  const [blocks, pads, finishes] = [...'bjf'].map((letter) => boxes(letter));
  const spikes = boxes('s', [5760, 5760, 2880, 8640]);
  let [x, y, vy, ground] = [8640, 77_760, 0, false];
  const hit = ([left, top, width, height]) =>
    x < left + width && x + 11_520 > left && y > top && y - 11_520 < top + height;
  for (let steps = 1; ; steps++) {
    if (ground && jumps.includes(steps - 1)) vy = -3240;
    ground = false;
    vy = Math.min(vy + 75, 3600);
    [x, y] = [x + 1440, y + vy];
    const under = vy >= 0 && blocks.find((box) => hit(box) && y - box[1] <= 7200);
    if (under) [y, vy, ground] = [under[1], 0, true];
    const crashed = blocks.some((box) => hit(box) && y - box[1] > 7200) || spikes.some(hit);
    if (crashed) return { result: 'over', steps };
    if (finishes.some(hit)) return { result: 'won', steps };
    if (pads.some(hit)) [vy, ground] = [-3120, false];
    if (y - 11_520 >= rows.length * T || x >= rows[0].length * T) return { result: 'over', steps };
  }
}

/** A search that merges only states that are equal in full. */
function canBeWon(map) {
  for (let cubes = [newCube()]; cubes.length;) {
    const next = new Map();
    for (const [from, held] of cubes.flatMap((cube) => [0, 1].map((held) => [cube, held]))) {
      const cube = { ...from };
      const outcome = step(map, cube, !!held);
      if (outcome === 'won') return true;
      if (!outcome) next.set(`${cube.y} ${cube.vy} ${cube.grounded}`, cube);
    }
    cubes = [...next.values()];
  }
  return false;
}

const rowOf = (letters, start, end) =>
  fc
    .array(fc.constantFrom(...letters), { minLength: 24, maxLength: 24 })
    .map((cells) => start + cells.join('') + end);
const anyRows = fc.tuple(
  ...Array(8).fill(rowOf(`${'.'.repeat(22)}bbsj`, '.....', 'f')),
  rowOf('........sbj', '.....', 'f'),
  rowOf('bbbb.', 'bbbbb', 'b'),
);

describe('the runner’s physics', () => {
  it('agrees with the rules read word for word, on random maps and runs', () => {
    const anyJumps = fc.array(fc.nat(300), { minLength: 3, maxLength: 12 });
    const agrees = fc.property(anyRows, anyJumps, (rows, jumps) => {
      expect(simulate(parseMap(rows.join('\n')), jumps)).to.eql(byTheRules(rows, jumps));
    });
    fc.assert(agrees, { seed: 7, numRuns: 400 });
  });

  it('does not count touching as overlap', () => {
    // The cube's right side reaches column 10 exactly on step 86.
    const map = parseMap(`${'.'.repeat(10)}f\n${'b'.repeat(11)}`);
    expect(simulate(map, [])).to.eql({ result: 'won', steps: 87 });
  });

  it('ends at the right edge when the finish is missed', () => {
    expect(simulate(parseMap('f\nbbbbbbbbbb'), [])).to.eql({ result: 'over', steps: 94 });
  });
});

describe('findRun', () => {
  it('finds a run that wins exactly when a plain search says there is one', () => {
    const answers = new Set();
    const agrees = fc.property(anyRows, (rows) => {
      const map = parseMap(rows.join('\n'));
      const jumps = findRun(map);
      answers.add(!!jumps);
      expect(!!jumps).to.equal(canBeWon(map));
      if (jumps) expect(byTheRules(rows, jumps).result).to.equal('won');
    });
    fc.assert(agrees, { seed: 7, numRuns: 120 });
    expect([...answers]).to.have.members([true, false]);
  });

  it('makes no jump that is not needed', () => {
    expect(findRun(parseMap(`${'.'.repeat(60)}f\n${'b'.repeat(61)}`))).to.eql([]);
  });
});
