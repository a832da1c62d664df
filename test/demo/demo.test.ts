import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { startDemo } from '../../src/demo/demo.ts';
import { Party } from '../../src/demo/party.ts';
import { Practice } from '../../src/demo/practice.ts';
import { IDEAS } from '../../src/demo/script.ts';
import { test as withBot } from '../support/setup.ts';

test('the practice table’s database is thrown away when it stops', async () => {
  let path = '';
  const demo = await startDemo({
    port: 0,
    startBot(settings) {
      path = settings.databasePath;
      return startBot(settings);
    },
  });
  expect(existsSync(path)).toBe(true);
  await demo.stop();
  expect(existsSync(dirname(path))).toBe(false);
});

test('and when the bot fails to start', async () => {
  let path = '';
  const failing = startDemo({
    async startBot({ databasePath }) {
      path = databasePath;
      throw new Error('No bot today');
    },
  });
  await expect(failing).rejects.toThrow('No bot today');
  expect(existsSync(dirname(path))).toBe(false);
});

withBot('every idea that the page suggests gets a card or a file from the bot', async ({ table }) => {
  const party = new Party(table.discord);
  await party.addCharacters();
  const practice = new Practice(party);
  const { ideas } = practice.view(party.seatOf('DM')).guide;
  expect(ideas).toHaveLength(IDEAS.length);
  for (const { title, seat, action } of ideas) {
    expect((await practice.act(seat, action, {})).problem, title).toBeUndefined();
    await table.settle();
    const answer = practice.view(seat).posts.at(-1);
    expect(answer && [...answer.embeds, ...answer.attachments], title).toHaveLength(1);
  }
});
