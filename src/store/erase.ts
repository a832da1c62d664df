import { and, eq, inArray, sql } from 'drizzle-orm';
import {
  campaigns,
  characters,
  injuries,
  log,
  outbox,
  questions,
  rules,
  surgeries,
  tableSets,
  undo,
} from './schema.ts';
import type { Db } from './sql.ts';

/** Children before parents, with how many rows of each to erase in one go. */
const SLICES = [
  [log, 2000],
  [outbox, 2000],
  [undo, 500],
  [injuries, 2000],
  [surgeries, 500],
  [rules, 500],
  [characters, 500],
  [tableSets, 2],
] as const;

export function eraseQueries(db: Db) {
  return {
    /** Erases part of a detached campaign. Returns false once it is gone. */
    slice(campaignId: number): boolean {
      for (const [table, rows] of SLICES) {
        const some = sql`(select rowid from ${table} where ${eq(table.campaignId, campaignId)} limit ${rows})`;
        if (db.delete(table).where(sql`rowid in ${some}`).run().changes) return true;
      }
      db.delete(campaigns).where(eq(campaigns.id, campaignId)).run();
      return false;
    },

    charactersOf: (userId: string) =>
      db
        .select({ campaignId: characters.campaignId, id: characters.id })
        .from(characters)
        .where(eq(characters.playerId, userId))
        .all(),

    entriesAbout: (campaignId: number, characterId: number): number =>
      db
        .delete(log)
        .where(and(eq(log.campaignId, campaignId), eq(log.characterId, characterId)))
        .run().changes,

    /** Takes a user's id, name and notes out of whatever stays. Returns how many log entries had them. */
    tracesOf(userId: string): number {
      const holds = (column: typeof log.lines | typeof undo.patch | typeof questions.pending | typeof campaigns.dms) =>
        sql`instr(${column}, ${userId})`;
      db.delete(questions)
        .where(sql`${eq(questions.userId, userId)} or ${holds(questions.pending)}`)
        .run();
      const undoing = db.selectDistinct({ campaignId: undo.campaignId }).from(undo).where(holds(undo.patch));
      db.delete(undo).where(inArray(undo.campaignId, undoing)).run();
      for (const { id, dms } of db.select().from(campaigns).where(holds(campaigns.dms)).all()) {
        db.update(campaigns)
          .set({ dms: dms.filter((dm) => dm.id !== userId) })
          .where(eq(campaigns.id, id))
          .run();
      }
      db.update(log)
        .set({ lines: sql`replace(${log.lines}, ${userId}, '0')` })
        .where(holds(log.lines))
        .run();
      return db.update(log).set({ userId: null, userName: null, note: null }).where(eq(log.userId, userId)).run()
        .changes;
    },
  };
}
