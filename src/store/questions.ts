import { and, gt, lte } from 'drizzle-orm';
import { questions } from './schema.ts';
import { type Db, matching, param, prepareWrite } from './sql.ts';

type QuestionRow = typeof questions.$inferSelect;

export function questionQueries(db: Db) {
  const byId = db
    .select()
    .from(questions)
    .where(and(matching(questions, 'id'), gt(questions.expiresAt, param('now'))))
    .prepare();
  const write = prepareWrite(db, questions, 'ignore conflicts');
  const remove = db.delete(questions).where(matching(questions, 'id')).prepare();
  const expire = db
    .delete(questions)
    .where(lte(questions.expiresAt, param('now')))
    .prepare();

  return {
    put: write,
    byId: (id: string, now: number): QuestionRow | undefined => byId.get({ id, now }),
    remove: (id: string): void => void remove.run({ id }),
    expire: (now: number): void => void expire.run({ now }),
  };
}
