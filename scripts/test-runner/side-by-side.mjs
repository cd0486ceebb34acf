import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs each job's `args` with Node, all at once. Returns whether all succeeded. */
export async function runSideBySide(jobs) {
  const results = await Promise.all(
    jobs.map(async ({ args, env }, index) => {
      // Only the first job prints as it goes, so that the reports do not mix.
      const child = spawn(process.execPath, args, {
        env: { ...process.env, ...env },
        stdio: ['ignore', index ? 'pipe' : 'inherit', 'inherit'],
      });
      const [report, [code]] = await Promise.all([child.stdout?.toArray(), once(child, 'close')]);
      return { report: Buffer.concat(report ?? []), passed: code === 0 };
    }),
  );
  for (const { report } of results) process.stdout.write(report);
  return results.every(({ passed }) => passed);
}
