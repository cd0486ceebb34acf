import { expect } from 'chai';
import { gradeOf } from '../../../src/2048/hint/grading.js';
import { summarize } from '../../../src/2048/hint/summary.js';

const LOST = { width: 4, height: 4, over: true };

/** A game of 200 safe moves, but for those given as `[chance, bestChance]` by index. */
function summaryOf(chances, ending = LOST) {
  const moves = Array.from({ length: 200 }, (_, index) => {
    const [chance, bestChance = chance] = chances[index] ?? [1];
    return { direction: 'up', best: 'down', chance, bestChance, reason: null };
  });
  return summarize(moves, ending);
}

const indexesOf = ({ keyMoments }) => keyMoments.map(({ index }) => index);

describe('a grade', () => {
  it('is a mistake from 10 points and a blunder from 25, whatever the rounding', () => {
    const grades = [0.21, 0.2].map((chance) => gradeOf(chance, 0.3));
    expect(grades).to.eql(['good', 'mistake']);
    expect([0.33, 0.32].map((chance) => gradeOf(chance, 0.57))).to.eql(['mistake', 'blunder']);
  });

  it('is not good for giving up nearly all of a slim chance', () => {
    expect([gradeOf(0, 0.01), gradeOf(0.02, 0.08)]).to.eql(['mistake', 'mistake']);
    expect([gradeOf(0, 0), gradeOf(0.03, 0.08)]).to.eql(['good', 'good']);
  });
});

describe('the summary of a review', () => {
  it('keeps the turning point and the costliest other mistakes, five in all, in order', () => {
    const summary = summaryOf({
      10: [0.5, 1],
      20: [0.8, 1],
      30: [0.4, 1],
      40: [0.7, 1],
      50: [0.6, 1],
      60: [0.3, 1],
      199: [0.85, 1],
    });
    expect(indexesOf(summary)).to.eql([10, 30, 50, 60, 199]);
    expect(summary).to.include({ turningPoint: 199, badLuck: false });
  });

  it('takes no risk that the player survived for the turning point', () => {
    const summary = summaryOf({ 190: [0.1, 1], 198: [0.6, 0.9], 199: [0.2] });
    expect([summary.turningPoint, indexesOf(summary)]).to.eql([198, [190, 198]]);
  });

  it('takes no small loss for the turning point', () => {
    expect(summaryOf({ 199: [0.01, 0.1] }).turningPoint).to.equal(null);
  });

  it('finds neither a turning point nor bad luck in a game that is not over', () => {
    for (const last of [[0.1, 1], [0.9]]) {
      expect(summaryOf({ 199: last }, { ...LOST, over: false })).to.include({
        turningPoint: null,
        badLuck: false,
      });
    }
  });

  it('blames luck for a loss from a good position, unless small slips add up', () => {
    expect(summaryOf({ 100: [0.2, 1], 198: [0.9], 199: [0.1] }).badLuck).to.equal(true);
    const slips = { 197: [0.65, 0.72], 198: [0.5, 0.58], 199: [0.1] };
    expect(summaryOf(slips)).to.include({ turningPoint: null, badLuck: false });
  });

  it('charges one crisis a whole game at most, and separate ones each', () => {
    const accuracyOf = (...indexes) =>
      summaryOf(Object.fromEntries(indexes.map((index) => [index, [0, 1]]))).accuracy;
    expect(accuracyOf()).to.equal(100);
    expect(accuracyOf(190, 195)).to.equal(accuracyOf(195)).and.be.above(accuracyOf(100, 195));
  });

  it('leaves out the moves that are not yet rated', () => {
    const blunder = { direction: 'up', best: 'down', chance: 0.1, bestChance: 1, reason: null };
    const { keyMoments, turningPoint } = summarize([undefined, undefined, blunder], LOST);
    expect([keyMoments, turningPoint]).to.eql([[{ index: 2, ...blunder }], 2]);
  });
});
