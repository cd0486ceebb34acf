export { ArcadeError, type ErrorCode } from '../../shared/core/error.js';
export { findRun } from './find-run.js';
export type { RunnerMap } from './map.js';
export { parseMap } from './parse-map.js';
export { simulate, type RunResult } from './simulate.js';
