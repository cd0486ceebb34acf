import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import { dayIn, isDay, minutesToNextDay } from '../../src/shared/core/day.js';
import { DAY } from '../../src/shared/features/daily/records.js';

describe('the day', () => {
  afterEach(() => sinon.restore());

  for (const [zone, time, day, minutes] of [
    ['UTC', '2027-01-15T23:59:00Z', '2027-01-15', 1],
    ['America/Chicago', '2027-01-16T00:00:00Z', '2027-01-15', 360],
    ['Asia/Kathmandu', '2027-01-15T18:15:00Z', '2027-01-16', 1440],
    // The clocks go forward, and back.
    ['America/Chicago', '2027-03-14T06:00:00Z', '2027-03-14', 23 * 60],
    ['America/Chicago', '2027-11-07T05:00:00Z', '2027-11-07', 25 * 60],
    // The next day has no midnight, and then none at all.
    ['America/Sao_Paulo', '2018-11-04T02:00:00Z', '2018-11-03', 60],
    ['Pacific/Apia', '2011-12-30T09:00:00Z', '2011-12-29', 60],
  ]) {
    it(`in ${zone} at ${time} is ${day}, for ${minutes} more minutes`, () => {
      sinon.useFakeTimers({ now: Date.parse(time), toFake: ['Date'] });
      expect([dayIn(zone), minutesToNextDay(zone)]).to.eql([day, minutes]);
    });
  }

  it('is only a date that the calendar has', () => {
    expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1'].filter(isDay)).to.eql([
      '2028-02-29',
    ]);
  });
});

describe('a day’s record', () => {
  const result = fc.record({ score: fc.nat(3), isOwn: fc.constant(true), endedAt: fc.nat(3) });
  const tries = fc.array(
    fc.tuple(fc.nat(8), fc.option(result, { nil: undefined })).map(([number, ended]) => {
      const start = {
        id: `game ${number}`,
        attempt: 1 + (number >> 1),
        startedAt: number,
        isOnTime: true,
      };
      return { ...start, ...(ended && { result: ended }) };
    }),
  );

  it('merges to the same in any order, however often, and keeps every first try', () => {
    const property = fc.property(tries, tries, (one, other) => {
      const merged = DAY.merge(one, other);
      expect(DAY.merge(other, one)).to.eql(merged);
      expect(DAY.merge(merged, other)).to.eql(merged);
      const firsts = [...one, ...other].filter(({ attempt }) => attempt === 1);
      expect(merged.map(({ id }) => id)).to.include.members(firsts.map(({ id }) => id));
    });
    fc.assert(property, { seed: 27 });
  });
});
