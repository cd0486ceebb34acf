// Packs the package and tries it as its users would. The git URL installs the last commit.
import { findChromium } from './lib/find-chromium.mjs';
import { runNodeTests } from './test-runner/node-tests.mjs';

process.env.CHROME_PATH = await findChromium();
process.exitCode = runNodeTests('test/package') ? 0 : 1;
