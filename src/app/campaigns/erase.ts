import { refuse } from '../../engine/refusal.ts';
import { count } from '../../engine/words.ts';
import { pacer } from '../pace.ts';
import { confirm } from '../questions.ts';
import { patiently, type Session, type Store, transact, type Visit } from '../session.ts';
import type { Export } from './export.ts';

/** Erases a detached campaign, a slice at a time. */
export async function eraseCampaign(store: Store, campaignId: number): Promise<void> {
  const pace = pacer();
  while (await patiently(store, () => store.erase.slice(campaignId))) await pace();
}

/** Returns the campaign's id. */
export function confirmDeletion(session: Session): number {
  const { store, campaign } = session;
  confirm(session, 'Confirm delete', {
    text: `Delete ${campaign.name}, with its ${count(store.characters.count(campaign.id), 'character')}, its tables and its log? This can't be undone. You get an export first, and nothing is deleted unless that arrives.`,
    basis: campaign.nextId,
  });
  return campaign.id;
}

/** To be called only once `delivered` has reached the DM. Returns the campaign's name. */
export async function deleteCampaign(visit: Visit, delivered: Export): Promise<string> {
  const { id, name } = await transact(visit, ({ store, campaign }) => {
    if (campaign.nextId !== delivered.nextId) {
      refuse(
        'Something happened in the campaign after that export was made, so nothing was deleted. Run /campaign delete again.',
      );
    }
    store.campaigns.detach(campaign.id);
    return campaign;
  });
  // It is out of reach already, and whatever a failure leaves behind is swept up at the next start.
  await eraseCampaign(visit.store, id).catch(() => {});
  return name;
}

/** Finishes off any import or deletion that was cut short. For start-up only, when none can be under way. */
export async function sweep(store: Store): Promise<void> {
  for (const id of store.campaigns.detached()) await eraseCampaign(store, id);
}
