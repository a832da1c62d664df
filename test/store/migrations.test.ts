import { readdirSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { expect, test } from 'vitest';
import { packaged } from '../../src/package.ts';
import { openStore } from '../../src/store/open.ts';
import * as schema from '../../src/store/schema.ts';
import { freshPath } from './files.ts';

/** Every column, foreign key and index, in an order that doesn't depend on which migration added it. */
function shapeOf(sqlite: Database.Database): unknown[][] {
  const ours = "m.type = 'table' and m.name not in ('__drizzle_migrations', 'sqlite_sequence')";
  const shape = [
    `select m.name, c.name, lower(c.type), c."notnull", c.dflt_value, c.pk from sqlite_master m, pragma_table_info(m.name) c where ${ours} order by 1, 2`,
    `select m.name, k."from", k."table", k."to", k.on_delete from sqlite_master m, pragma_foreign_key_list(m.name) k where ${ours} order by 1, 2, 3`,
    "select sql from sqlite_master where type = 'index' and sql is not null order by name",
  ].map((query) => sqlite.prepare(query).raw().all());
  sqlite.close();
  return shape;
}

test('the migrations build just what schema.ts describes', async () => {
  const statements = await generateSQLiteMigration(
    await generateSQLiteDrizzleJson({}),
    await generateSQLiteDrizzleJson(schema),
  );
  const described = new Database(':memory:').exec(statements.join('\n'));
  expect(shapeOf(openStore(freshPath()).sqlite)).toEqual(shapeOf(described));
});

test('npm run migration would find nothing to add', async () => {
  const latest = readdirSync(packaged('migrations/meta'))
    .filter((name) => name.endsWith('_snapshot.json'))
    .sort()
    .at(-1);
  const snapshot = JSON.parse(readFileSync(packaged(`migrations/meta/${latest}`), 'utf8'));
  expect(await generateSQLiteMigration(snapshot, await generateSQLiteDrizzleJson(schema))).toEqual([]);
});
