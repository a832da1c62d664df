import { cpSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/engine/refusal.ts';
import { packaged } from '../../src/package.ts';
import { copiesBeforeMigrations, openStore } from '../../src/store/open.ts';
import { column, freshPath, lock, withDatabase } from './files.ts';

function playedIn(): string {
  const path = freshPath();
  const { campaigns, sqlite } = openStore(path);
  campaigns.bind('1', '', campaigns.create('1', 'Phandelver').id);
  sqlite.close();
  return path;
}

/** The migrations of a later version: today's, and these. */
function laterVersion(...migrations: string[][]): string {
  const folder = dirname(freshPath());
  cpSync(packaged('migrations'), folder, { recursive: true });
  const journalFile = join(folder, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  for (const statements of migrations) {
    const last = journal.entries.at(-1);
    const tag = `later_${last.idx + 1}`;
    journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag });
    writeFileSync(join(folder, `${tag}.sql`), statements.join(';\n--> statement-breakpoint\n'));
  }
  writeFileSync(journalFile, JSON.stringify(journal));
  return folder;
}

function expectRefusedUntouched(path: string, words: RegExp, migrations?: string): void {
  const before = readFileSync(path);
  expect(() => openStore(path, migrations)).toThrow(
    expect.toSatisfy((error) => error instanceof Refusal && words.test(error.message), String(words)),
  );
  expect(readFileSync(path).equals(before), 'the file is as it was').toBe(true);
}

const ADD_MOTTO = ['alter table campaigns add motto text'];
const columnsOf = (path: string) => column(path, "select name from pragma_table_info('campaigns')");

test('a new database is durable, checks its keys, and needs no copy', () => {
  const path = freshPath();
  const { sqlite } = openStore(path);
  const settings = ['journal_mode', 'synchronous', 'foreign_keys'].map((name) => sqlite.pragma(name, { simple: true }));
  sqlite.close();
  openStore(path).sqlite.close();
  expect(settings).toEqual(['wal', 2, 1]);
  expect(readdirSync(dirname(path))).toEqual(['sawbones.db']);
});

describe('it refuses, and leaves as it is,', () => {
  test('a file that is no database', () => {
    const path = freshPath();
    writeFileSync(path, 'Dear diary, '.repeat(100));
    expectRefusedUntouched(path, /isn't a database.*check DATABASE_PATH/);
  });

  test('a database that was cut short', () => {
    const path = playedIn();
    truncateSync(path, 10_000);
    expectRefusedUntouched(path, /is damaged.*restore a backup/);
  });

  const LEDGER = 'create table __drizzle_migrations (id, hash, created_at)';
  test.for([
    ['plain', ''],
    ['with an empty drizzle ledger', LEDGER],
    ['with drizzle migrations of its own', `${LEDGER}; insert into __drizzle_migrations values (1, 'abc', 1)`],
  ])("another program's database, %s", ([, more]) => {
    const path = freshPath();
    withDatabase(path, (sqlite) => sqlite.exec(`create table recipes (name); ${more}`));
    expectRefusedUntouched(path, /belongs to another program/);
  });

  test('a database from a newer version', () => {
    const path = playedIn();
    openStore(path, laterVersion(ADD_MOTTO)).sqlite.close();
    expectRefusedUntouched(path, /newer version.*Upgrade Sawbones, or restore a backup/);
  });

  test('a locked database, until the lock is gone', () => {
    const path = playedIn();
    const release = lock(path);
    expect(() => openStore(path)).toThrow(/locked by another program/);
    release();
    openStore(path).sqlite.close();
    expect(column(path, 'select name from campaigns')).toEqual(['Phandelver']);
  });
});

describe('migrating', () => {
  test('first takes a copy, which the version before can open', () => {
    const path = playedIn();
    openStore(path, laterVersion(ADD_MOTTO)).sqlite.close();
    const [copy = '', ...others] = copiesBeforeMigrations(path);
    expect([copy, others]).toEqual([expect.stringMatching(/sawbones\.db\.before-migration-\d+$/), []]);
    expect(columnsOf(path)).toEqual([...columnsOf(copy), 'motto']);
    openStore(copy).sqlite.close();
    expect(column(copy, 'select name from campaigns')).toEqual(['Phandelver']);
  });

  test("doesn't start if the copy can't be made", () => {
    const path = playedIn();
    const [applied] = column(path, 'select count(*) from __drizzle_migrations');
    mkdirSync(`${path}.before-migration-${applied}`);
    expectRefusedUntouched(path, /can't be written/, laterVersion(ADD_MOTTO));
  });

  test('a migration that fails takes back those before it too', () => {
    const path = playedIn();
    const broken = laterVersion(ADD_MOTTO, ['delete from campaigns', 'drop table dragons']);
    expectRefusedUntouched(path, /could not be migrated \(no such table: dragons\).*left as it was/, broken);
  });

  test('a disk that fills halfway is named as the cause', () => {
    const filling = ['pragma max_page_count = 1', 'update campaigns set name = randomblob(1000000)'];
    expectRefusedUntouched(playedIn(), /disk.*space/, laterVersion(ADD_MOTTO, filling));
  });

  test('a first migration that failed is tried again', () => {
    const path = freshPath();
    expect(() => openStore(path, laterVersion(['nonsense']))).toThrow(/could not be migrated/);
    openStore(path).sqlite.close();
    expect(columnsOf(path)).toContain('guild_id');
  });

  test("rebuilding a table, as drizzle-kit does, doesn't cascade to its children", () => {
    const path = playedIn();
    const [definition] = column(path, "select sql from sqlite_master where name = 'campaigns'") as [string];
    const rebuild = [
      definition.replace('campaigns', 'rebuilt'),
      'insert into rebuilt select * from campaigns',
      'drop table campaigns',
      'alter table rebuilt rename to campaigns',
    ];
    openStore(path, laterVersion(rebuild)).sqlite.close();
    expect(column(path, 'select guild_id from bindings')).toEqual(['1']);
  });
});
