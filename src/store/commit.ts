import type Database from 'better-sqlite3';
import { troubleBehind } from './trouble.ts';

/** Enough to make the wait for the disk negligible, and few enough that the first answers aren't kept waiting. */
const MOST_IN_A_COMMIT = 16;

interface Job {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Runs each piece of work atomically, and resolves once it is on disk. Pieces that arrive together share one commit,
 * each in a savepoint of its own, since waiting for the disk costs more than an action does.
 */
export function committer(sqlite: Database.Database): <T>(work: () => T) => Promise<T> {
  const atomically = sqlite.transaction((work: () => unknown) => work());
  const waiting: Job[] = [];

  /** Returns how to tell the job's owner what came of it. */
  function attempt({ work, resolve, reject }: Job, isShared: boolean): () => void {
    try {
      const result = atomically(work);
      return () => resolve(result);
    } catch (error) {
      // A failure of the database itself may have rolled back the others too.
      if (isShared && (troubleBehind(error) || !sqlite.inTransaction)) throw error;
      return () => reject(error);
    }
  }

  function commit(jobs: Job[]): (() => void)[] {
    try {
      if (jobs.length > 1) return atomically(() => jobs.map((job) => attempt(job, true))) as (() => void)[];
    } catch {
      // Nothing was saved. One at a time, each job meets the failure for itself, and those that only read still work.
    }
    return jobs.map((job) => attempt(job, false));
  }

  function flush(): void {
    const jobs = waiting.splice(0, MOST_IN_A_COMMIT);
    if (waiting.length) setImmediate(flush);
    for (const tell of commit(jobs)) tell();
  }

  return <T>(work: () => T) =>
    new Promise<T>((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) setImmediate(flush);
    });
}
