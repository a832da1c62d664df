import type { Line } from '../../engine/journal.ts';
import { refuse } from '../../engine/refusal.ts';
import { count } from '../../engine/words.ts';
import { type Campaign, WHOLE_SERVER } from '../../store/campaigns.ts';
import { suggest, theOneMeant } from '../find/names.ts';
import { recordNoticeIn } from '../record.ts';
import { type Caller, isDmOf, type Session } from '../session.ts';
import type { Story } from '../views/story.ts';
import { dmMention } from './dms.ts';
import { requireFreeCampaignName } from './settings.ts';

/** No command can be run in a forum itself, so it is reached from one of its posts, as the `parent`. */
export const SCOPES = ['channel', 'category', 'parent'] as const;

export type Scope = (typeof SCOPES)[number];

export function createCampaign(session: Session, name: string, scope: Scope): Story {
  const { store, caller } = session;
  const place = claim(session, scope);
  requireFreeCampaignName(session, name);
  const campaign = store.campaigns.create(caller.guildId, name);
  store.campaigns.update(campaign, { dms: [{ id: caller.userId, isRole: false }] });
  return bind(session, campaign, place, 'New campaign');
}

export function linkCampaign(session: Session, typed: string, scope: Scope): Story {
  const { store, caller } = session;
  const campaign = theOneMeant('campaign', typed, store.campaigns.inGuild(caller.guildId), ({ name }) => name);
  if (!isDmOf(campaign, caller)) refuse(`Only a DM of ${campaign.name} can link it. Ask one of them.`);
  return bind(session, campaign, claim(session, scope), 'Campaign linked');
}

export function suggestCampaigns({ store, caller }: Session, typed: string): string[] {
  const names = store.campaigns.inGuild(caller.guildId).map(({ name }) => name);
  return suggest(typed, names, String);
}

/** The place that a scope means here, if the caller may give it a campaign. */
function claim(session: Session, scope: Scope): string {
  const { store, caller } = session;
  if (!caller.managesServer && !caller.managesChannels) {
    refuse('That takes Manage Server, or Manage Channels here. Ask an admin.');
  }
  const place = placeMeant(caller, scope);
  if (scope === 'category' && !caller.managesServer && !caller.managesCategory) {
    refuse('That takes Manage Server, or Manage Channels for the whole category. Leave scope out, or ask an admin.');
  }
  const displaced = playedIn(session, place);
  if (displaced && !caller.managesServer && !isDmOf(displaced, caller) && store.characters.count(displaced.id)) {
    refuse(
      `${displaced.name} is played here, and has characters. Displacing it takes one of its DMs, or Manage Server.`,
    );
  }
  return place;
}

function placeMeant({ places: [here, holder], categoryId }: Caller, scope: Scope): string {
  if (scope === 'channel') return here as string;
  if (scope === 'category') {
    return (
      categoryId ?? refuse("This channel isn't in a category. Use scope:channel, or run the command in one that is.")
    );
  }
  if (!holder || holder === categoryId) refuse("This isn't a thread or a forum post. Leave scope out.");
  return holder;
}

/** The campaign that one of the caller's places has now: its own, or one that it inherits. */
const playedIn = ({ store, caller: { guildId, places } }: Session, place: string): Campaign | undefined =>
  store.campaigns.nearest(guildId, [...places.slice(places.indexOf(place)), WHOLE_SERVER]);

/** To those who were playing here, it would look as if their characters had been wiped. */
function reassure({ store }: Session, { id, name }: Campaign): Line[] {
  const characters = store.characters.count(id);
  const text = `${name} was played there before, and keeps its ${count(characters, 'character')}. /campaign link brings it back.`;
  return characters ? [{ text }] : [];
}

function bind(session: Session, campaign: Campaign, place: string, title: string): Story {
  const { store, caller } = session;
  const displaced = playedIn(session, place);
  store.campaigns.bind(caller.guildId, place, campaign.id);
  const nearest = store.campaigns.nearest(caller.guildId, caller.places) as Campaign;
  return recordNoticeIn(session, campaign, title, [
    { text: `${campaign.name} is now played in`, mention: `<#${place}>` },
    ...campaign.dms.map((dm) => ({ text: 'DM:', mention: dmMention(dm) })),
    ...(displaced && displaced.id !== campaign.id ? reassure(session, displaced) : []),
    ...(nearest.id === campaign.id
      ? []
      : [{ text: `This channel keeps its own campaign, ${nearest.name}. /campaign link changes that.` }]),
  ]);
}
