import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { refuse } from '../engine/refusal.ts';
import { packaged } from '../package.ts';
import { type Store, storeOn } from './store.ts';
import { type Trouble, troubleBehind } from './trouble.ts';

const MIGRATIONS = packaged('migrations');

const ADVICE: Record<Trouble, string> = {
  locked: 'is locked by another program. Close that program, or stop the other copy of Sawbones',
  full: 'is on a full disk. Free some space',
  unwritable:
    "can't be written. Make the file and its folder writable by this user, or set DATABASE_PATH to somewhere that is",
  corrupt: "is damaged, or isn't a database. It has been left as it is: restore a backup, or check DATABASE_PATH",
  failing: 'gave a disk error. Check the disk, and that it has free space',
};

/** Turns a failure of the database into its cause and its fix. Any other error is thrown as it is. */
export function refuseTrouble(path: string, error: unknown): never {
  const trouble = troubleBehind(error);
  if (!trouble) throw error;
  return refuse(`The database at ${path} ${ADVICE[trouble]}.`);
}

/** Opens the database, creating or migrating it as needed. */
export function openStore(path: string, migrationsFolder = MIGRATIONS): Store {
  let sqlite: Database.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    sqlite = new Database(path, { timeout: 2000 });
    const { applied, pending } = migrationState(sqlite, migrationsFolder);
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    if (applied && pending) copyDatabase(sqlite, `${path}.before-migration-${applied}`);
    if (pending) runMigrations(sqlite, migrationsFolder);
    // Better to learn now than at the first roll that nothing can be saved.
    sqlite.exec('begin immediate; pragma user_version = 0; rollback');
    sqlite.pragma('foreign_keys = ON');
    sqlite.pragma('cache_size = -2048');
    // Waiting for a lock would stop the whole bot. Whoever meets one tries again a little later.
    sqlite.pragma('busy_timeout = 0');
    return storeOn(sqlite);
  } catch (error) {
    sqlite?.close();
    return refuseTrouble(path, error);
  }
}

export function migrationState(
  sqlite: Database.Database,
  migrationsFolder = MIGRATIONS,
): { applied: number; pending: number } {
  const tables = sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const known = readMigrationFiles({ migrationsFolder }).map((migration) => migration.folderMillis);
  if (!tables.length) return { applied: 0, pending: known.length };
  if (!tables.includes('__drizzle_migrations')) {
    refuse(`The database at ${sqlite.name} belongs to another program. Set DATABASE_PATH to a file of Sawbones's own.`);
  }
  const applied = sqlite.prepare('select created_at from __drizzle_migrations').pluck().all();
  if (applied.some((stamp) => !known.includes(Number(stamp)))) {
    refuse(
      `The database at ${sqlite.name} was made by a newer version of Sawbones, and has been left as it is. Upgrade Sawbones, or restore a backup.`,
    );
  }
  return { applied: applied.length, pending: known.length - applied.length };
}

function runMigrations(sqlite: Database.Database, migrationsFolder: string): void {
  // drizzle-kit alters a table by dropping it, which would cascade. Its own pragma can't stop that from inside the
  // migration's transaction.
  sqlite.pragma('foreign_keys = OFF');
  migrate(drizzle(sqlite), { migrationsFolder });
}

/** A whole copy, safe to take while the bot writes. It gets its name only once it is complete. */
export function copyDatabase(sqlite: Database.Database, to: string): void {
  const partial = `${to}.partial`;
  try {
    rmSync(partial, { force: true });
    sqlite.prepare('vacuum into ?').run(partial);
    renameSync(partial, to);
  } finally {
    rmSync(partial, { force: true });
  }
}
