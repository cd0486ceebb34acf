import { expect } from 'chai';
import { findRun, parseMap, simulate } from '../../src/runner/engine/index.js';
import { newCube, step } from '../../src/runner/engine/physics.js';
import { builtInMap, MAP_NAMES } from '../../src/runner/maps/index.js';

/** 50 ms. */
const SLACK = 6;

/** The same run, with each jump moved to the middle of the steps on which it works. */
function centred(map, jumps) {
  for (const index of [...jumps.keys(), ...jumps.keys(), ...jumps.keys()]) {
    const wins = (at) => simulate(map, jumps.with(index, at)).result === 'won';
    let [first, last] = [jumps[index], jumps[index]];
    while (wins(first - 1)) first--;
    while (wins(last + 1)) last++;
    jumps = jumps.with(index, (first + last) >> 1);
  }
  return jumps;
}

/** Follows every combination of early and late jumps at once. */
function alwaysWins(map, jumps) {
  let runs = [{ ...newCube(), made: 0 }];
  for (let at = 0; runs.length; at++) {
    const next = new Map();
    for (const from of runs) {
      const late = at - (jumps[from.made] ?? Infinity);
      for (const held of late < -SLACK ? [false] : late < SLACK ? [false, true] : [true]) {
        const run = { ...from, made: from.made + Number(held) };
        const outcome = step(map, run, held);
        if (outcome === 'over') return false;
        if (!outcome) next.set(JSON.stringify(run), run);
      }
    }
    runs = [...next.values()];
  }
  return true;
}

describe('the runner’s built-in maps', () => {
  for (const name of MAP_NAMES) {
    it(`${name} is won in 20 to 60 seconds, is lost with no input, and has every kind of tile`, () => {
      const map = parseMap(builtInMap(name));
      const { result, steps } = simulate(map, findRun(map));
      expect([result, simulate(map, []).result]).to.eql(['won', 'over']);
      expect(steps / 120).to.be.within(20, 60);
      expect([...builtInMap(name)]).to.include.members([...'bsjf']);
    });
  }

  for (const name of MAP_NAMES.slice(0, 2)) {
    it(`${name} is won with every jump up to 50 ms early or late`, () => {
      const map = parseMap(builtInMap(name));
      expect(alwaysWins(map, centred(map, findRun(map)))).to.equal(true);
    });
  }

  it('are six, and each takes more jumps than the one before', () => {
    const counts = MAP_NAMES.map((name) => findRun(parseMap(builtInMap(name))).length);
    expect(counts).to.have.length(6);
    expect(counts).to.eql([...new Set(counts)].sort((a, b) => a - b));
  });
});
