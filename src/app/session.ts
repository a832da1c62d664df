import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../engine/dice.ts';
import { refuse } from '../engine/refusal.ts';
import { type Campaign, WHOLE_SERVER } from '../store/campaigns.ts';
import { Draft } from '../store/draft.ts';
import type { EntryRange } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import { type Trouble, troubleBehind } from '../store/trouble.ts';
import { type Answers, type Tape, taped } from './questions.ts';

export { type Store, type Trouble, troubleBehind };

/** Who is asking, and where. */
export interface Caller {
  interactionId: string;
  guildId: string;
  /** The channel or thread, and then whatever holds it, nearest first. */
  places: readonly string[];
  categoryId?: string;
  userId: string;
  userName: string;
  roleIds: readonly string[];
  managesServer: boolean;
  /** Manage Channels here, and across this channel's category. */
  managesChannels: boolean;
  managesCategory: boolean;
}

/** One command or press, from arrival to answer. */
export interface Visit {
  store: Store;
  dice: Dice;
  caller: Caller;
  /** Named by a button. Otherwise the campaign is the one bound to the caller's place. */
  campaignId?: number;
  answers: Answers;
  /** Dice to roll again as they fell when a question was asked. */
  replay: Tape;
  /** Runs first in each of the visit's transactions. */
  guard?: (session: Session) => void;
  /** The log entries that it has saved. */
  saved?: EntryRange & { isForLogChannel: boolean };
}

/** A visit, inside a transaction. */
export interface Session extends Visit {
  campaign: Campaign;
  isDm: boolean;
  draft: Draft;
  tape: Tape;
  now: number;
}

/** Discord has delivered the same interaction again. */
export class AlreadyDone extends Error {}

const LOCK_TRIES = 15;
const LOCK_WAIT_MS = 100;

/** One transaction. If another program has the database locked, it waits a little without holding anyone else up. */
export async function patiently<T>(store: Store, work: () => T): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await store.transaction(work);
    } catch (error) {
      if (tries === LOCK_TRIES || troubleBehind(error) !== 'locked') throw error;
      await sleep(LOCK_WAIT_MS);
    }
  }
}

/** Runs an action: all of it is saved, or none. Nothing awaits between its load and its save. */
export async function transact<T>(visit: Visit, action: (session: Session) => T): Promise<T> {
  const { store, caller } = visit;
  const done = await patiently(store, () => {
    if (!visit.saved && store.log.hasInteraction(caller.interactionId)) throw new AlreadyDone();
    const campaign = findCampaign(visit);
    // In a transaction of its own, so that the campaign is there even if the action is refused.
    if (!campaign) return startDefaultCampaign(visit);
    const session = openSession(visit, campaign);
    visit.guard?.(session);
    return { result: action(session), session };
  });
  if (!done) return transact(visit, action);
  visit.saved = done.session.saved;
  return done.result;
}

export function openSession(visit: Visit, campaign: Campaign): Session {
  const { dice, tape } = taped(visit.dice, visit.replay);
  const draft = new Draft(visit.store, campaign, dice);
  return Object.assign({}, visit, { campaign, isDm: isDmOf(campaign, visit.caller), draft, tape, now: Date.now() });
}

export const isDmOf = ({ dms }: Campaign, caller: Caller): boolean =>
  dms.length
    ? dms.some(({ id, isRole }) => (isRole ? caller.roleIds.includes(id) : id === caller.userId))
    : caller.managesServer;

function findCampaign({ store, caller, campaignId }: Visit): Campaign | undefined {
  if (campaignId === undefined) return store.campaigns.nearest(caller.guildId, [...caller.places, WHOLE_SERVER]);
  const campaign = store.campaigns.byId(campaignId);
  if (campaign?.guildId === caller.guildId) return campaign;
  return refuse(
    "That card belongs to a campaign that isn't on this server any more. Use a command to get a fresh one.",
  );
}

function startDefaultCampaign({ store, caller: { guildId } }: Visit): undefined {
  const taken = store.campaigns.inGuild(guildId).map(({ name }) => name.toLowerCase());
  let name = 'Main campaign';
  for (let number = 2; taken.includes(name.toLowerCase()); number++) name = `Main campaign ${number}`;
  store.campaigns.bind(guildId, WHOLE_SERVER, store.campaigns.create(guildId, name).id);
}
