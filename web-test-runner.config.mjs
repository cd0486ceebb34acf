import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import getPort from 'get-port';
import { CHROMIUM_ARGS, findChromium, findOnPath } from './scripts/lib/find-chromium.mjs';
import { serveWorkerSource } from './scripts/lib/worker-source.mjs';
import { countReporter } from './scripts/test-runner/counts.mjs';
import { inputCommands } from './scripts/test-runner/input-commands.mjs';
import { listenOnLoopbackOnly } from './scripts/test-runner/loopback.mjs';
import { testsForOtherBrowsers } from './scripts/test-runner/test-files.mjs';
import { WebKitLauncher } from './scripts/test-runner/webkit-launcher.mjs';

const defaultViewport = { width: 1280, height: 900 };

const LAUNCHERS = {
  chromium: async () =>
    chromeLauncher({
      launchOptions: { executablePath: await findChromium(), args: CHROMIUM_ARGS, defaultViewport },
    }),
  firefox() {
    const executablePath = findOnPath(['firefox-esr', 'firefox']);
    if (!executablePath) throw new Error('Firefox is not installed.');
    const launchOptions = { browser: 'firefox', executablePath, defaultViewport };
    return Object.assign(chromeLauncher({ launchOptions }), { name: 'Firefox' });
  },
  webkit: () => new WebKitLauncher(defaultViewport),
};

const browser = process.env.TEST_BROWSER ?? 'chromium';
if (!LAUNCHERS[browser]) throw new Error(`TEST_BROWSER is one of: ${Object.keys(LAUNCHERS)}`);

const run = browser + (process.env.TEST_SHARD ?? '');

// `npm test` starts two runners at once, which would both pick the same default port.
const port = await getPort({ host: '127.0.0.1' });
listenOnLoopbackOnly();

export default {
  files:
    browser === 'chromium' ? ['test/**/*.test.ts', '!**/*.node.test.ts'] : testsForOtherBrowsers(),
  hostname: '127.0.0.1',
  port,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [await LAUNCHERS[browser]()],
  // Real keys and focus belong to one page at a time.
  concurrency: 1,
  // These only end a file that hangs. WebKit needs minutes to measure every text.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000 } },
  // test/support/sweep.ts reads `data-full`.
  testRunnerHtml: (framework) => `<!doctype html><html ${process.env.TEST_FULL ? 'data-full' : ''}>
    <head></head><body><script type="module" src="${framework}"></script></body></html>`,
  plugins: [
    serveWorkerSource(),
    esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }),
    inputCommands(),
  ],
  reporters: [defaultReporter(), countReporter(run)],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  coverageConfig: {
    reportDir: `coverage/${run}`,
    include: ['src/**'],
    exclude: ['**/worker-source.js'],
    reporters: ['json', 'html'],
  },
};
