import { warnOfCorrection, type Given } from '../../attributes.js';
import { dayIn } from '../../core/day.js';

export function readTimeZone(given: Given): string {
  const zone = String(given ?? '').trim() || 'UTC';
  try {
    dayIn(zone);
    return zone;
  } catch {
    warnOfCorrection('time-zone', given);
    return 'UTC';
  }
}
