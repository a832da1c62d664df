import type Database from 'better-sqlite3';

/** A statement that was not run, and its parameters. */
export type Write = [source: string, params: unknown[]];

/** Makes a connection note its writes down instead of running them. Its reads won't see them. */
export function noteWrites(sqlite: Database.Database, writes: Write[]): void {
  const prepare = sqlite.prepare.bind(sqlite);
  sqlite.prepare = ((source: string) => {
    const statement = prepare(source);
    if (statement.readonly) return statement;
    const run = (...params: unknown[]) => ({ changes: 0, lastInsertRowid: writes.push([source, params]) });
    return Object.assign(statement, { run });
  }) as typeof prepare;
}

export function runWrites(sqlite: Database.Database, writes: Write[]): void {
  const statements = new Map<string, Database.Statement>();
  for (const [source, params] of writes) {
    const statement = statements.get(source) ?? sqlite.prepare(source);
    statements.set(source, statement);
    statement.run(params);
  }
}
