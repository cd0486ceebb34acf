import { describe, it } from 'node:test';
import { install, run } from './install.mjs';

const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--globals', '--environment'];
const JEST = ['--experimental-vm-modules', 'node_modules/jest/bin/jest.js', '--env'];
const TOOLS = {
  'Vitest with jsdom': [...VITEST, 'jsdom'],
  'Vitest with happy-dom': [...VITEST, 'happy-dom'],
  'Jest with jsdom': [...JEST, 'jsdom'],
  'Jest with happy-dom': [...JEST, '@happy-dom/jest-environment'],
};

describe('every tag in a team’s unit tests', () => {
  for (const [tool, args] of Object.entries(TOOLS)) {
    it(`works under ${tool}`, () => void run('node', args, { cwd: install('test/package/hosts') }));
  }
});
