import { expect } from 'vitest';
import { COMMANDS } from '../../src/discord/commands/index.ts';
import { TOPICS } from '../../src/discord/commands/topics.ts';
import { test } from '../support/setup.ts';

test('/help is private, and says where to start', async ({ ana }) => {
  const { isPrivate, text } = await ana.slash('help');
  expect(isPrivate).toBe(true);
  expect(text).toContain('/injury roll');
});

test("its topics cover every command, and mark the DM's", async ({ ana }) => {
  let pages = '';
  for (const topic of Object.keys(TOPICS)) pages += (await ana.slash('help', { topic })).text;
  expect(COMMANDS.map(({ name }) => name).filter((name) => !pages.includes(`\`/${name}\``))).toEqual(['help']);
  expect(pages).toContain('`/injury undo` (DM)');
});
