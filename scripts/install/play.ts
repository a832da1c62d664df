import assert from 'node:assert/strict';
import type { SpawnOptions } from 'node:child_process';
import { Host, until } from '../../test/cli/host.ts';
import { must } from '../../test/support/cast.ts';

export interface Installed {
  command: string;
  /** The arguments that run the bot, and those that check on it. */
  start?: string[];
  health?: string[];
  options?: SpawnOptions;
}

/** Uses every kind of file that ships beside the code: the migrations, the rule tables, both workers and the page. */
export async function play({ command, start = ['start'], health = ['health'], options = {} }: Installed) {
  const host = Object.assign(await Host.open(), { command: [command], options });
  try {
    assert.equal((await host.run(health)).code, 1);
    const bot = host.launch(start);
    await bot.says(/oauth2\/authorize/);
    await playAScene(host);
    await until('a healthy bot', async () => (await host.run(health)).code === 0);
    assert.equal((await bot.stop()).code, 0);
    assert.doesNotMatch(bot.output, /"level"/, 'Nothing went wrong enough to be logged.');
    assert.deepEqual(host.discord.refusals, []);
    await visitTheDemo(host);
  } catch (error) {
    for (const { output } of host.runs) console.error(output);
    throw error;
  } finally {
    await host.close();
  }
}

async function playAScene(host: Host): Promise<void> {
  const { dm } = host.newServer();
  await must(dm.slash('character add', { name: 'Brann', max_hp: 40, hit_die: 'd10' }));
  assert.match((await must(dm.slash('injury roll', { character: 'Brann', roll: 1 }))).text, /Eye/);
  assert.match((await dm.slash('tables show', { table: 'damage-type' })).text, /Fire/);

  const { exchange } = await dm.slash('character show', { character: 'Brann' });
  const map = await until('the body map', () => exchange.original?.files[0]);
  assert.equal(map.data.toString('latin1', 1, 4), 'PNG');

  const file = { name: 'Brawl.csv', data: 'd6,name,effect\n1-2,Gash,It bleeds.\n3-6,Bruise,It fades in 2 days.\n' };
  await dm.press(await dm.slash('tables import', { file }), 'Confirm');
  assert.match((await dm.slash('tables show', { table: 'Brawl' })).text, /Gash/);
}

async function visitTheDemo(host: Host): Promise<void> {
  const demo = host.launch(['demo', '--port', '0'], { DISCORD_TOKEN: undefined });
  const url = await demo.says(/http:\S+(?=\n)/);
  const page = await (await fetch(url)).text();
  const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => new URL(path as string, url));
  assert.notEqual(assets.length, 0);
  for (const asset of assets) assert.equal((await fetch(asset)).status, 200, asset.pathname);
  assert.equal((await demo.stop()).code, 0);
}
