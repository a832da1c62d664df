import { execSync } from 'node:child_process';

/** Returns what the command printed. If it fails, the error has that. */
export function shell(command: string, cwd: string, env: NodeJS.ProcessEnv = {}): string {
  console.log(`  $ ${command}`);
  return execSync(command, {
    cwd,
    env: { ...process.env, npm_config_audit: 'false', npm_config_fund: 'false', ...env },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
}
