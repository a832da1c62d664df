import { requireAlive } from '../engine/character.ts';
import { passTime, type Tally, takeRest } from '../engine/clock.ts';
import type { Line } from '../engine/journal.ts';
import { labelOf } from '../engine/places.ts';
import { refuse } from '../engine/refusal.ts';
import type { Character, RestKind } from '../engine/state.ts';
import { surgeryUnderwayOn } from '../engine/surgery/roles.ts';
import { capitalise, listed } from '../engine/words.ts';
import { findCharacter, groupOf, LIVING } from './find/characters.ts';
import { requireControl } from './permissions.ts';
import { ask, confirm, versionOf } from './questions.ts';
import { record } from './record.ts';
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
  /** Why the others aren't. */
  skipped: string[];
}

const OWN_LONG_REST = 'Long rest';
const MOST_WARNINGS = 15;

export function rest(session: Session, kind: RestKind, who: Who): Story {
  const travellers = gather(session, who);
  if (travellers.isGroup && kind === 'long') offerToSkipTheRested(session, travellers);
  const title = travellers.isGroup ? `Group ${kind} rest` : `${capitalise(kind)} rest`;
  return moveClocks(session, title, travellers, (character, tally) => takeRest(session.draft, character, kind, tally));
}

export const letTimePass = (session: Session, minutes: number, rests: boolean, who: Who): Story =>
  moveClocks(session, 'Time passes', gather(session, who), (character, tally) =>
    passTime(session.draft, character, minutes, rests, tally),
  );

function gather(session: Session, { character: typed, party, everyone }: Who): Travellers {
  const { draft } = session;
  if ([typed, party, everyone || undefined].filter((given) => given !== undefined).length > 1) {
    refuse('Give just one of character, party and everyone.');
  }
  if (party === undefined && !everyone) {
    const character = findCharacter(session, typed, LIVING);
    requireControl(session, `move ${character.name}'s clock`, character);
    requireAlive(character);
    if (surgeryUnderwayOn(draft, character))
      refuse(`${character.name} is on the operating table. Finish or abandon the surgery first.`);
    return { going: [character], isGroup: false, skipped: [] };
  }

  const members = groupOf(session, party);
  const living = members.map(({ id }) => draft.character(id) as Character).filter(({ status }) => status === 'alive');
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

function moveClocks(
  session: Session,
  title: string,
  travellers: Travellers,
  move: (character: Character, tally: Tally) => void,
): Story {
  const { going, isGroup, skipped } = travellers;
  if (!going.length)
    refuse(`There is nobody whose clock can move. ${skipped.join(' ') || 'Add a character with /character add.'}`);
  const tally = { due: 0 };
  for (const character of going) move(character, tally);

  const warnings = session.draft.events.flatMap((event) => {
    if (event.type === 'Died') return `${event.character.name} would die.`;
    return event.type === 'DeadlinePassed'
      ? `${event.character.name}'s ${labelOf(event.injury)} would pass its deadline, and be past saving.`
      : [];
  });
  if (warnings.length) {
    const more = warnings.length > MOST_WARNINGS ? [`And ${warnings.length - MOST_WARNINGS} more.`] : [];
    const deathsFirst = warnings.toSorted((a, b) => Number(b.endsWith('die.')) - Number(a.endsWith('die.')));
    confirm(session, 'Confirm', {
      text: 'That much time would do lasting harm. Let it pass?',
      details: [...deathsFirst.slice(0, MOST_WARNINGS), ...more],
      basis: versionOf(session, isGroup ? undefined : going[0]),
    });
  }
  const story = record(session, { title });
  const asides: Line[] = skipped.map((text) => ({ text }));
  return asides.length ? { ...story, paragraphs: [{ name: null, lines: asides }, ...story.paragraphs] } : story;
}
