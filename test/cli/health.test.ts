import { chmodSync, mkdirSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect } from 'vitest';
import { type Host, until } from './host.ts';
import { failed, obeyPermissions, succeeded, test } from './setup.ts';

const UNWELL = failed(/not been connected.*sawbones doctor/);

async function startHealthy(host: Host) {
  const bot = await host.start();
  await until('a healthy bot', async () => (await host.run(['health'])).code === 0);
  return bot;
}

test('it passes only while the bot runs, and needs no token', async ({ host }) => {
  expect(await host.run(['health'])).toEqual(UNWELL);
  const bot = await startHealthy(host);
  expect(await host.run(['health'], { DISCORD_TOKEN: undefined })).toEqual(succeeded(/is connected/));
  await bot.stop();
  expect(await host.run(['health'])).toEqual(UNWELL);
});

test('it fails a minute after the bot was killed', async ({ host }) => {
  await (await startHealthy(host)).stop('SIGKILL');
  const then = new Date(Date.now() - 61_000);
  utimesSync(`${host.databasePath}.alive`, then, then);
  expect(await host.run(['health'])).toEqual(UNWELL);
});

test("someone who can't see into the bot's folder is told so, by backup and forget too", async ({ host }) => {
  mkdirSync(dirname(host.databasePath), { mode: 0 });
  obeyPermissions(host);
  const outcomes = [];
  for (const args of [['health'], ['backup', 'copy.db'], ['forget', '--user', host.discord.user.id]]) {
    outcomes.push(await host.run(args));
  }
  chmodSync(dirname(host.databasePath), 0o700);
  expect(outcomes).toEqual(Array(3).fill(failed(/may not read.*the user that runs the bot/)));
});
