import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import { column, damage, lock } from '../store/files.ts';
import { cast, exported, hurt } from '../support/cast.ts';
import { failed, succeeded, test } from './setup.ts';

test('a copy of a live database is one private file, and restores as docs/hosting.md says', async ({ host }) => {
  const bot = await host.start();
  const server = host.newServer();
  await cast(server);
  await hurt(server.dm, 'Eye');
  const { characters } = await exported(server.dm);
  const copy = join(host.folder, 'backups/monday.db');
  expect(await host.run(['backup', 'backups/monday.db'])).toEqual(succeeded(/Copied.*monday\.db \(\d+ KB\)/));
  expect(readdirSync(join(host.folder, 'backups'))).toEqual(['monday.db']);
  expect(statSync(copy).mode & 0o777).toBe(0o600);

  await hurt(server.dm, 'Limp');
  await bot.stop('SIGKILL');
  for (const suffix of ['-wal', '-shm']) rmSync(host.databasePath + suffix);
  copyFileSync(copy, host.databasePath);
  await host.start();
  expect((await exported(server.dm)).characters).toEqual(characters);
  expect((await hurt(server.dm, 'Limp')).text).toContain('Limp');
});

test('a write that is under way neither holds it up nor gets into it', async ({ host }) => {
  const store = openStore(host.databasePath);
  store.campaigns.create('1', 'Saved');
  store.sqlite.close();
  lock(host.databasePath, "begin; update campaigns set name = 'Half done'");
  expect((await host.run(['backup', 'copy.db'])).code).toBe(0);
  expect(column(join(host.folder, 'copy.db'), 'select name from campaigns')).toEqual(['Saved']);
});

test('it overwrites nothing, and blames the right file', async ({ host }) => {
  openStore(host.databasePath).sqlite.close();
  writeFileSync(join(host.folder, 'notes'), 'Mine');
  expect(await host.run(['backup', 'notes'])).toEqual(failed(/notes is there already/));
  expect(await host.run(['backup', 'notes/copy.db'])).toEqual(failed(/copy\.db can't be written/));
  damage(host.databasePath, 'log');
  expect(await host.run(['backup', 'copy.db'])).toEqual(failed(/sawbones\.db is damaged/));
  expect(readdirSync(host.folder)).toEqual(['notes', 'var']);
  expect(readFileSync(join(host.folder, 'notes'), 'utf8')).toBe('Mine');
});
