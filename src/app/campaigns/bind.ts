import { refuse } from '../../engine/refusal.ts';
import { type Campaign, WHOLE_SERVER } from '../../store/campaigns.ts';
import { suggest, theOneMeant } from '../find/names.ts';
import { recordNotice } from '../record.ts';
import { isDmOf, openSession, type Session } from '../session.ts';
import type { Story } from '../views/story.ts';
import { dmMention } from './dms.ts';
import { requireFreeCampaignName } from './settings.ts';

export type Scope = 'channel' | 'category';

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

export const suggestCampaigns = ({ store, caller }: Session, typed: string): string[] =>
  suggest(
    typed,
    store.campaigns.inGuild(caller.guildId).map(({ name }) => name),
    String,
  );

/** The place that a scope means here, if the caller may give it a campaign. */
function claim({ store, caller }: Session, scope: Scope): string {
  if (!caller.managesServer && !caller.managesChannels)
    refuse('That takes Manage Server, or Manage Channels here. Ask an admin.');
  const place = scope === 'channel' ? caller.places[0] : caller.categoryId;
  if (!place) refuse("This channel isn't in a category. Use scope:channel, or run the command in one that is.");
  const displaced = store.campaigns.nearest(caller.guildId, [
    ...caller.places.slice(caller.places.indexOf(place)),
    WHOLE_SERVER,
  ]);
  if (displaced && !caller.managesServer && !isDmOf(displaced, caller) && store.characters.count(displaced.id)) {
    refuse(
      `${displaced.name} is played here, and has characters. Displacing it takes one of its DMs, or Manage Server.`,
    );
  }
  return place;
}

function bind(session: Session, campaign: Campaign, place: string, title: string): Story {
  const { store, caller } = session;
  store.campaigns.bind(caller.guildId, place, campaign.id);
  const nearest = store.campaigns.nearest(caller.guildId, caller.places) as Campaign;
  const there = openSession(session, campaign);
  const story = recordNotice(there, title, [
    { text: `${campaign.name} is now played in`, mention: `<#${place}>` },
    ...campaign.dms.map((dm) => ({ text: 'DM:', mention: dmMention(dm) })),
    ...(nearest.id === campaign.id
      ? []
      : [{ text: `This channel keeps its own campaign, ${nearest.name}. /campaign link changes that.` }]),
  ]);
  session.saved = there.saved;
  return story;
}
