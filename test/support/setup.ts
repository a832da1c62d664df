import { test as base, expect } from 'vitest';
import { type Player, type Server, Table } from './table.ts';

export { buttonsOf, type Player, type Reply, type Server, snapshot, type Table, textOf } from './table.ts';

type Fixtures = { table: Table; server: Server } & Record<'dm' | 'admin' | 'ana' | 'ben' | 'cy', Player>;

/**
 * vitest's `test`, with one bot for the file and a fresh server for each test:
 * `test('…', async ({ table, dm, ana }) => …)`. A test fails if the bot sent anything that Discord
 * would refuse; one that means it to can take the refusal out of `table.discord.refusals`.
 */
export const test = base.extend<Fixtures>({
  table: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const table = await Table.open();
      await use(table);
      await table.close();
    },
    { scope: 'file' },
  ],
  server: [
    async ({ table }, use) => {
      await table.start();
      await use(table.newServer());
      await table.settle();
      const refusals = [...table.discord.refusals];
      table.reset();
      expect(refusals, 'what Discord would have refused').toEqual([]);
    },
    { auto: true },
  ],
  dm: ({ server }, use) => use(server.dm),
  admin: ({ server }, use) => use(server.admin),
  ana: ({ server }, use) => use(server.ana),
  ben: ({ server }, use) => use(server.ben),
  cy: ({ server }, use) => use(server.cy),
});
