import { requireAlive } from '../engine/character.ts';
import { passTime, type Tally, takeRest } from '../engine/clock.ts';
import type { Event } from '../engine/events.ts';
import type { Line } from '../engine/journal.ts';
import { labelOf } from '../engine/places.ts';
import { refuse } from '../engine/refusal.ts';
import type { Character, RestKind } from '../engine/state.ts';
import { surgeryUnderwayOn } from '../engine/surgery/roles.ts';
import { showMinutes } from '../engine/time.ts';
import { capitalise, listed } from '../engine/words.ts';
import type { Steps } from '../steps.ts';
import { findCharacter, groupOf, LIVING } from './find/characters.ts';
import { requireControl } from './permissions.ts';
import { ask, confirm, versionOf } from './questions.ts';
import { recording } from './record.ts';
import type { Session } from './session.ts';
import type { Story } from './views/story.ts';

export interface Who {
  character?: string;
  party?: string;
  everyone?: boolean;
}

interface Travellers {
  going: Character[];
  isGroup: boolean;
  /** Who is left out, and why, in sentences. */
  skipped: string[];
}

const OWN_LONG_REST = 'Long rest';
const MOST_WARNINGS = 15;

export function* rest(session: Session, kind: RestKind, who: Who): Steps<Story> {
  const travellers = yield* gather(session, who);
  if (travellers.isGroup && kind === 'long') offerToSkipTheRested(session, travellers);
  const title = travellers.isGroup ? `Group ${kind} rest` : `${capitalise(kind)} rest`;
  return yield* moveClocks(session, title, travellers, (character, tally) =>
    takeRest(session.draft, character, kind, tally),
  );
}

export function* letTimePass(session: Session, minutes: number, rests: boolean, who: Who): Steps<Story> {
  const travellers = yield* gather(session, who);
  return yield* moveClocks(session, 'Time passes', travellers, (character, tally) =>
    passTime(session.draft, character, minutes, rests, tally),
  );
}

function* gather(session: Session, { character: typed, party, everyone }: Who): Steps<Travellers> {
  const { draft } = session;
  if ([typed, party, everyone || undefined].filter((given) => given !== undefined).length > 1) {
    refuse('Give just one of character, party and everyone.');
  }
  if (party === undefined && !everyone) {
    const character = findCharacter(
      session,
      typed,
      session.isDm ? { ...LIVING, orElse: 'Or give party, or everyone.' } : LIVING,
    );
    requireControl(session, `move ${character.name}'s clock`, character);
    requireAlive(character);
    if (surgeryUnderwayOn(draft, character)) {
      refuse(`${character.name} is on the operating table. Finish or abandon the surgery first.`);
    }
    return { going: [character], isGroup: false, skipped: [] };
  }

  const members = yield* draft.loading(Array.from(groupOf(session, party), ({ id }) => id));
  const living = members.filter(({ status }) => status === 'alive');
  const patients = living.filter((character) => surgeryUnderwayOn(draft, character));
  return {
    going: living.filter((character) => !patients.includes(character)),
    isGroup: true,
    skipped: patients.length ? [`Skipped, being in surgery: ${namesOf(patients)}.`] : [],
  };
}

const namesOf = (characters: Character[]) => listed(characters.map(({ name }) => name));

/** Players often rest by themselves while waiting for the DM to call it. */
function offerToSkipTheRested(session: Session, travellers: Travellers): void {
  const rested = travellers.going.filter(
    ({ id }) => session.store.undo.latest(session.campaign.id, id)?.title === OWN_LONG_REST,
  );
  if (!rested.length) return;
  const { value } = ask(session, {
    key: 'rested',
    text: `The last thing that ${namesOf(rested)} did was a long rest of their own. Should they rest again with the others?`,
    choices: [
      { value: 'skip', label: 'Confirm, skipping them' },
      { value: 'all', label: 'Confirm for everyone' },
    ],
  });
  if (value !== 'skip') return;
  travellers.going = travellers.going.filter((character) => !rested.includes(character));
  travellers.skipped.push(`Skipped, having just rested: ${namesOf(rested)}.`);
}

function* moveClocks(
  session: Session,
  title: string,
  travellers: Travellers,
  move: (character: Character, tally: Tally) => void,
): Steps<Story> {
  const { going, isGroup, skipped } = travellers;
  if (!going.length) {
    refuse(`There is nobody whose clock can move. ${skipped.join(' ') || 'Add a character with /character add.'}`);
  }
  const tally = { due: 0 };
  const starts = new Map(going.map((character) => [character, character.clock]));
  for (const character of going) {
    move(character, tally);
    yield;
  }

  const warnings = lastingHarm(session.draft.events, starts);
  if (warnings.length) {
    const more = warnings.length > MOST_WARNINGS ? [`And ${warnings.length - MOST_WARNINGS} more.`] : [];
    confirm(session, 'Confirm', {
      text: 'That much time would do lasting harm. Let it pass?',
      details: [...warnings.slice(0, MOST_WARNINGS), ...more],
      basis: versionOf(session, isGroup ? undefined : going[0]),
    });
  }
  const story = yield* recording(session, { title });
  const asides: Line[] = skipped.map((text) => ({ text }));
  return asides.length ? { ...story, paragraphs: [{ name: null, lines: asides }, ...story.paragraphs] } : story;
}

/** Deaths first. `starts` has each clock as it was before the span. */
function lastingHarm(events: Event[], starts: Map<Character, number>): string[] {
  const deaths = events
    .filter((event) => event.type === 'Died')
    .map(({ character }) => {
      const wounds = new Set(character.injuries.filter(({ maxHpLost }) => maxHpLost).map(({ rule }) => rule.name));
      const lived = showMinutes(character.clock - (starts.get(character) ?? 0));
      return `${character.name} would die of ${listed([...wounds], 'and', 3)}, after ${lived}.`;
    });
  const deadlines = events
    .filter((event) => event.type === 'DeadlinePassed')
    .map(
      ({ character, injury }) => `${character.name}'s ${labelOf(injury)} would pass its deadline, and be past saving.`,
    );
  return [...deaths, ...deadlines];
}
