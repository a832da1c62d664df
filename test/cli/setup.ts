import { once } from 'node:events';
import { createServer } from 'node:net';
import { test as base, expect } from 'vitest';
import { Host, type Outcome } from './host.ts';

/** vitest's `test`, with a fresh host. A test fails if any of its runs printed the token or a stack trace. */
export const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
  host: async ({}, use) => {
    const host = await Host.open();
    await use(host);
    await host.close();
    for (const { output } of host.runs) {
      expect(output).not.toContain(host.discord.token);
      expect(output).not.toMatch(/^\s+at /m);
    }
  },
});

export const succeeded = (words: RegExp): Outcome => ({ code: 0, output: expect.stringMatching(words) });
export const failed = (words: RegExp): Outcome => ({ code: 1, output: expect.stringMatching(words) });

/** An address on loopback that was ours a moment ago, and that nothing listens on now. */
export async function closedAddress(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}/api`;
}

/** Makes file permissions bind the host's runs. Root is above them, until it gives up the capabilities for that. */
export function obeyPermissions(host: Host): void {
  if (process.getuid?.() === 0) {
    host.command = ['setpriv', '--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all', ...host.command];
  }
}
