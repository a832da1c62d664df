import { noDice } from '../../engine/dice.ts';
import type { Campaign } from '../../store/campaigns.ts';
import { Draft } from '../../store/draft.ts';
import type { OutboxRow } from '../../store/outbox.ts';
import type { Session, Store } from '../session.ts';
import { type EntryView, entryView } from '../views/log.ts';

export type LogTrouble = NonNullable<Campaign['logTrouble']>['cause'];

/** The next message that a campaign's log channel is owed. */
export interface LogPost {
  row: OutboxRow;
  channelId: string;
  entries: EntryView[];
}

export function nextLogPost(store: Store, campaignId: number): LogPost | undefined {
  const row = store.outbox.next(campaignId);
  const campaign = row && store.campaigns.byId(campaignId);
  if (!campaign?.logChannelId || !row) return undefined;
  const draft = new Draft(store, campaign, noDice);
  return {
    row,
    channelId: campaign.logChannelId,
    entries: store.log.inRange(row).map((entry) => entryView(draft, 'players', entry)),
  };
}

/**
 * With a cause, the post stays in the outbox, and is tried once more with the campaign's next entry. Returns whether to
 * go on posting: trouble in a channel that a DM has replaced meanwhile is no reason to stop.
 */
export function settleLogPost(store: Store, { row, channelId }: LogPost, cause?: LogTrouble): boolean {
  const campaign = store.campaigns.byId(row.campaignId);
  if (!cause) store.outbox.remove(row);
  if (campaign?.logChannelId !== channelId) return true;
  if (campaign.logTrouble?.cause !== cause) {
    store.campaigns.update(campaign, { logTrouble: cause ? { cause, told: false } : null });
  }
  return !cause;
}

export function logTroubleAdvice({ logTrouble }: Campaign): string | undefined {
  if (!logTrouble) return undefined;
  return logTrouble.cause === 'gone'
    ? 'The log channel is gone. Choose another with /campaign settings log_channel, and it will get the entries that are waiting.'
    : "I can't post in the log channel. Give me the permissions View Channel, Send Messages and Embed Links there (a thread needs Send Messages in Threads, and must be unlocked). The entries that are waiting will go out with the next one.";
}

/** Trouble with the log channel is told once, to the first DM who comes by. */
export function takeLogTrouble({ store, campaign, isDm }: Session): string | undefined {
  if (!isDm || !campaign.logTrouble || campaign.logTrouble.told) return undefined;
  store.campaigns.update(campaign, { logTrouble: { ...campaign.logTrouble, told: true } });
  return logTroubleAdvice(campaign);
}
