import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';

/** A place for a database, in a folder that goes when the test ends. */
export function freshPath(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sawbones-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'sawbones.db');
}

/** Opens a database as another program would. */
export function withDatabase<T>(path: string, use: (sqlite: Database.Database) => T): T {
  const sqlite = new Database(path);
  try {
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

export const column = (path: string, query: string): unknown[] =>
  withDatabase(path, (sqlite) => sqlite.prepare(query).pluck().all());

/** Holds a transaction open, by default a writing one, until the test ends or the returned function is called. */
export function lock(path: string, statements = 'begin immediate'): () => void {
  const sqlite = new Database(path).exec(statements);
  const release = () => void sqlite.close();
  onTestFinished(release);
  return release;
}

/** Scribbles over the first page of a table, and of each of its indexes. */
export function damage(path: string, table: string): void {
  const [size] = column(path, 'pragma page_size') as [number];
  const pages = column(path, `select rootpage from sqlite_master where tbl_name = '${table}'`) as number[];
  const file = openSync(path, 'r+');
  for (const page of pages) writeSync(file, Buffer.alloc(size, 0xff), 0, size, (page - 1) * size);
  closeSync(file);
}
