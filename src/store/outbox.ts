import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { EntryRange } from './log.ts';
import { outbox } from './schema.ts';
import { atMost, type Db, matching, prepareWrite } from './sql.ts';

export type OutboxRow = typeof outbox.$inferSelect;

/** Five entries always fit one message. */
const ENTRIES_IN_A_POST = 5;

export function outboxQueries(db: Db) {
  const write = prepareWrite(db, outbox);
  const next = db
    .select()
    .from(outbox)
    .where(matching(outbox, 'campaignId'))
    .orderBy(outbox.firstEntryId)
    .limit(atMost(1))
    .prepare();
  const remove = db
    .delete(outbox)
    .where(matching(outbox, 'campaignId', 'firstEntryId'))
    .prepare();

  return {
    add({ campaignId, firstEntryId, lastEntryId }: EntryRange): void {
      for (let first = firstEntryId; first <= lastEntryId; first += ENTRIES_IN_A_POST) {
        const last = Math.min(lastEntryId, first + ENTRIES_IN_A_POST - 1);
        write({ campaignId, firstEntryId: first, lastEntryId: last, nonce: randomBytes(12).toString('hex') });
      }
    },
    next: (campaignId: number): OutboxRow | undefined => next.get({ campaignId }),
    remove: (row: OutboxRow): void => void remove.run(row),
    clear: (campaignId: number): void => void db.delete(outbox).where(eq(outbox.campaignId, campaignId)).run(),
    campaignsWaiting: (): number[] =>
      db
        .selectDistinct({ id: outbox.campaignId })
        .from(outbox)
        .all()
        .map(({ id }) => id),
  };
}
