import { spawnSync } from 'node:child_process';

/** Runs a command on this terminal, and returns whether it succeeded. */
export function attempt(command, args, options = {}) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  return spawnSync(command, args, { stdio: 'inherit', shell, ...options }).status === 0;
}

export function run(command, args, options) {
  if (!attempt(command, args, options)) throw new Error(`Failed: ${command} ${args.join(' ')}`);
}
