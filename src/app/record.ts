import type { Event } from '../engine/events.ts';
import type { Line, LogEntry } from '../engine/journal.ts';
import { LIMITS } from '../engine/limits.ts';
import { refuse } from '../engine/refusal.ts';
import type { Character } from '../engine/state.ts';
import { settleSurgeries } from '../engine/surgery/end.ts';
import { figure } from '../engine/words.ts';
import { finish, type Steps } from '../steps.ts';
import type { Campaign } from '../store/campaigns.ts';
import { openSession, type Session } from './session.ts';
import { narrate } from './story/narrate.ts';
import { type Story, storyOf } from './views/story.ts';

export interface Action {
  title: string;
  note?: string;
  /** Lines that come before the events' own, for a character or, under null, for the campaign. */
  lines?: [Character | null, Line[]][];
  /** Those who took part without changing, such as a healer. */
  involved?: Character[];
  isUndoable?: boolean;
}

/** Ends an action: saves what the draft changed, with a log entry for each character that something happened to. */
export const record = (session: Session, action: Action): Story => finish(recording(session, action));

export function* recording(session: Session, action: Action): Steps<Story> {
  const { store, campaign, draft, caller, now } = session;
  settleSurgeries(draft);
  const entries = yield* entriesFor(session, action);
  const range = {
    campaignId: campaign.id,
    firstEntryId: entries[0]?.id as number,
    lastEntryId: entries.at(-1)?.id as number,
  };

  const patches = yield* draft.saving(range.firstEntryId, now);
  if (campaign.activeInjuries > LIMITS.injuriesInAll) {
    refuse(
      `This campaign has ${figure(LIMITS.injuriesInAll)} active injuries, which is the limit. A DM can heal some, or delete old characters.`,
    );
  }
  if (action.isUndoable !== false) {
    const involved = new Set([
      ...patches.keys(),
      ...entries.flatMap((entry) => entry.characterId ?? []),
      ...(action.involved ?? []).map(({ id }) => id),
    ]);
    const { firstEntryId: actionId, lastEntryId } = range;
    const row = { campaignId: campaign.id, actionId, lastEntryId, title: action.title, involved: involved.size };
    for (const characterId of involved) {
      if (draft.characters.has(characterId)) {
        store.undo.push({ characterId, patch: patches.get(characterId) ?? {}, ...row });
      }
      yield;
    }
  }
  for (const entry of entries) store.log.append(campaign.id, entry, entry === entries[0] ? caller.interactionId : null);
  if (campaign.logChannelId) store.outbox.add(range);
  store.campaigns.saveCounters(campaign);
  session.saved = { isForLogChannel: campaign.logChannelId !== null, ...range };
  return storyOf(session, action.title, entries);
}

/** For what happens to the campaign itself. */
export const recordNotice = (session: Session, title: string, lines: Line[]): Story =>
  record(session, { title, lines: [[null, lines]] });

/** The same, for a campaign that the action has only just put in the caller's place. */
export function recordNoticeIn(session: Session, campaign: Campaign, title: string, lines: Line[]): Story {
  const there = openSession(session, campaign);
  const story = recordNotice(there, title, lines);
  session.saved = there.saved;
  return story;
}

function* entriesFor({ draft, caller, now }: Session, { title, note, lines = [] }: Action): Steps<LogEntry[]> {
  const told = new Map<Character | null, { lead: Line[]; events: Event[] }>(
    lines.map(([who, lead]) => [who, { lead, events: [] }]),
  );
  for (const event of draft.events) {
    const theirs = told.get(event.character) ?? { lead: [], events: [] };
    theirs.events.push(event);
    told.set(event.character, theirs);
  }
  const entries: LogEntry[] = [];
  for (const [character, { lead, events }] of told) {
    entries.push({
      id: draft.newId(),
      at: now,
      userId: caller.userId,
      userName: caller.userName,
      characterId: character?.id ?? null,
      characterName: character?.name ?? null,
      title,
      lines: [...lead, ...narrate(draft, events)],
      note: note ?? null,
      post: `${caller.guildId}/${caller.places[0]}`,
      undone: false,
    });
    yield;
  }
  return entries;
}
