import type { Course } from './course.js';
import type { Run } from './engine/run.js';

/** Practice mode, and its speed. */
export interface Mode {
  practice: boolean;
  speed: number;
}

export const isSameMode = (one: Mode, other: Mode): boolean =>
  one.practice === other.practice && one.speed === other.speed;

/** The play on one map. */
export interface Progress {
  course: Course;
  attempts: number;
  /** Absent between runs. */
  run?: Run;
  checkpoint?: Run;
  /** What the page began with, and what was in force. */
  modes?: { given: Mode; chosen: Mode };
}
