// Packs the package and tries it as its users would. The git URL installs the last commit.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from './lib/find-chromium.mjs';
import { run } from './lib/run.mjs';
import { runNodeTests, testsIn } from './test-runner/node-tests.mjs';

run(process.execPath, ['scripts/build.mjs', 'bundles', 'types']);
process.env.CHROME_PATH = await findChromium();
// The test files share one tarball, and the projects that it is installed in.
process.env.PACKAGE_FOLDER = mkdtempSync(join(tmpdir(), 'tile-arcade-'));
process.exitCode = runNodeTests('package', testsIn('test/package')) ? 0 : 1;
rmSync(process.env.PACKAGE_FOLDER, { recursive: true });
