import { UnusableFile } from './json-file.mjs';
import { createContestServer } from './server.mjs';

const { PORT = 8048, SCORES_FILE = 'scores.json' } = process.env;
try {
  const server = createContestServer(SCORES_FILE).listen(Number(PORT), '127.0.0.1', () => {
    console.log(`The contest is at http://127.0.0.1:${server.address().port}/`);
  });
} catch (error) {
  if (!(error instanceof UnusableFile)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
