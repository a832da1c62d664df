import { eq, isNull, sql } from 'drizzle-orm';
import { DEFAULT_SETTINGS } from '../engine/settings.ts';
import { bindings, campaigns } from './schema.ts';
import { type Db, matching, param, prepareWrite } from './sql.ts';

export type Campaign = typeof campaigns.$inferSelect;

/** The place that stands for a whole server. */
export const WHOLE_SERVER = '';

export function campaignQueries(db: Db) {
  const byId = db.select().from(campaigns).where(matching(campaigns, 'id')).prepare();
  const inGuild = db.select().from(campaigns).where(matching(campaigns, 'guildId')).prepare();
  const bound = db
    .select({ id: bindings.campaignId })
    .from(bindings)
    .where(matching(bindings, 'guildId', 'placeId'))
    .prepare();
  const count = db
    .update(campaigns)
    .set({ nextId: sql`${param('nextId')}`, activeInjuries: sql`${param('activeInjuries')}` })
    .where(matching(campaigns, 'id'))
    .prepare();
  const bind = prepareWrite(db, bindings, [bindings.guildId, bindings.placeId]);

  return {
    byId: (id: number): Campaign | undefined => byId.get({ id }),
    inGuild: (guildId: string): Campaign[] => inGuild.all({ guildId }),

    /** The campaign bound to the first of these places that has one. */
    nearest(guildId: string, places: readonly string[]): Campaign | undefined {
      for (const placeId of places) {
        const binding = bound.get({ guildId, placeId });
        if (binding) return byId.get(binding);
      }
      return undefined;
    },

    create(guildId: string | null, name: string): Campaign {
      const fresh = { guildId, name, settings: DEFAULT_SETTINGS, dms: [], nextId: 1, activeInjuries: 0 };
      return db.insert(campaigns).values(fresh).returning().get();
    },

    /** Changes both the row and the object. */
    update(campaign: Campaign, change: Partial<Campaign>): void {
      db.update(campaigns).set(change).where(eq(campaigns.id, campaign.id)).run();
      Object.assign(campaign, change);
    },

    saveCounters: (campaign: Campaign): void => void count.run(campaign),
    bind: (guildId: string, placeId: string, campaignId: number): void => bind({ guildId, placeId, campaignId }),

    /** Puts a campaign out of everyone's reach, to be erased. Its places go to `heir`, or to the next binding out. */
    detach(id: number, heir?: number): void {
      if (heir) db.update(bindings).set({ campaignId: heir }).where(eq(bindings.campaignId, id)).run();
      else db.delete(bindings).where(eq(bindings.campaignId, id)).run();
      db.update(campaigns).set({ guildId: null, logChannelId: null }).where(eq(campaigns.id, id)).run();
    },

    detached: (): number[] =>
      db
        .select({ id: campaigns.id })
        .from(campaigns)
        .where(isNull(campaigns.guildId))
        .all()
        .map(({ id }) => id),
  };
}
