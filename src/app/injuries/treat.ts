import { aidsFor, changeAid } from '../../engine/aids.ts';
import { activeInjuries, requireAlive } from '../../engine/character.ts';
import { endInjury } from '../../engine/injuries.ts';
import { labelOf } from '../../engine/places.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Character, Injury, Method } from '../../engine/state.ts';
import { surgeryUnderwayOn } from '../../engine/surgery/roles.ts';
import { listedSurgery } from '../../engine/surgery/terms.ts';
import type { Aid } from '../../engine/tables/schema.ts';
import { type Attempt, hasUsedTheirTry, methodsFor, treatInjury } from '../../engine/treatment.ts';
import { capitalise, listed } from '../../engine/words.ts';
import { chooseCharacter, controllable, fitting, LIVING, type Role } from '../find/characters.ts';
import type { Purpose } from '../find/injuries.ts';
import { controls, requireControl, requireOffTheTable } from '../permissions.ts';
import { choose } from '../questions.ts';
import { record } from '../record.ts';
import type { Session } from '../session.ts';
import { injuryView } from '../views/injury.ts';
import type { Story } from '../views/story.ts';

export const treatableBy = (method?: Method): Purpose => ({
  suits: (injury) => methodsFor(injury).some((offered) => !method || offered === method),
  that: method ? `can be treated by ${method === 'magic' ? 'magic' : `a ${method}`}` : 'takes a check, a dose or magic',
});

export const aidedBy = (aid?: Aid | 'none'): Purpose => ({
  suits: (injury) => (aid === 'none' ? injury.aids.length > 0 : aidsFor(injury).some((one) => !aid || one === aid)),
  that: aid === 'none' ? 'is fitted with an aid' : `a ${aid ?? 'prosthesis'} would help`,
});

/** Someone alive, with an injury that suits the purpose. */
export const patientFor = ({ suits = () => true, that }: Purpose, option = 'character'): Role => ({
  option,
  pool: 'injured',
  fits: (character) => character.status === 'alive' && activeInjuries(character).some(suits),
  nobody: `Nobody has an injury that ${that}. /character show lists what can be done for each.`,
});

/** Among injuries that are alike, a healer moves on from one that they have tried to one that they haven't. */
export const untriedBy = (healer: Character, purpose: Purpose): Purpose => ({
  ...purpose,
  prefers: (injury) => !hasUsedTheirTry(injury, healer),
});

/** The caller's only character, or else the patient. */
export function usualHealer(session: Session, patient: Character): Character {
  const own = fitting(session, LIVING, session.caller.userId, 2);
  return own.length === 1 ? (own[0] as Character) : patient;
}

/** For the button. Who makes a check matters, so it asks; who hands over a dose doesn't. */
export function chooseHealer(session: Session, patient: Character, injury: Injury, method: Method): Character {
  const role: Role = {
    ...LIVING,
    option: 'healer',
    fits: (healer) =>
      (healer === patient || !surgeryUnderwayOn(session.draft, healer)) &&
      (method !== 'check' || !hasUsedTheirTry(injury, healer)),
  };
  const candidates = controllable(session, role);
  if (method === 'check' && candidates.length) {
    return chooseCharacter(session, 'Who makes the Medicine check?', candidates, role);
  }
  const usual = usualHealer(session, patient);
  if (controls(session, usual)) return usual;
  // One who doesn't fit is still taken, so that the rules can say why not.
  return candidates[0] ?? controllable(session, LIVING)[0] ?? usual;
}

export function treat(
  session: Session,
  character: Character,
  injury: Injury,
  attempt: Omit<Attempt, 'method'> & { method?: Method },
): Story {
  const { healer } = attempt;
  if (healer === character && !controls(session, healer)) {
    refuse(
      `It takes a living character of your own to treat ${character.name}. Name one with /injury treat by, or add one with /character add.`,
    );
  }
  requireControl(session, `have ${healer.name} treat anyone`, healer);
  requireAlive(character);
  requireAlive(healer);
  requireOffTheTable(session, character);
  if (healer !== character && surgeryUnderwayOn(session.draft, healer)) {
    refuse(`${healer.name} is on the operating table. Name another healer as by.`);
  }
  const method = attempt.method ?? onlyMethod(injury);
  if (method !== 'check' && (attempt.bonus || attempt.advantage || attempt.entered !== undefined)) {
    refuse(`There is no roll for ${method === 'dose' ? 'a dose' : 'magic'}. Leave out bonus, advantage and roll.`);
  }
  treatInjury(session.draft, character, injury, { ...attempt, method });
  return withNextSteps(session, character, injury, record(session, { title: 'Treatment', involved: [healer] }));
}

function onlyMethod(injury: Injury): Method {
  const offered = methodsFor(injury);
  if (offered.length > 1) {
    refuse(`${labelOf(injury)} can be treated in several ways. Give method: ${listed(offered, 'or')}.`);
  }
  // One that is spent is still taken, so that the rules can say why not.
  const method = offered[0] ?? (['check', 'dose', 'magic'] as const).find((one) => injury.rule.treatment?.[one]);
  const instead = listedSurgery(injury) ? 'It takes /surgery start.' : 'A DM can end it with /injury heal.';
  return method ?? refuse(`No check, dose or magic helps ${labelOf(injury)}. ${instead}`);
}

function requireOwnCare(session: Session, character: Character, what: string): void {
  requireControl(session, what, character);
  requireAlive(character);
  requireOffTheTable(session, character);
}

/** With no aid given, a menu asks. */
export function fitAid(session: Session, character: Character, injury: Injury, given?: Aid | 'none'): Story {
  requireOwnCare(session, character, `change ${character.name}'s aids`);
  if (!aidsFor(injury).length) refuse(`No aid helps ${labelOf(injury)}. /character show says what can be done for it.`);
  const label = (aid: Aid) => (injury.aids.includes(aid) ? `Remove the ${aid}` : capitalise(aid));
  const aid = given ?? choose(session, 'aid', `Which aid for ${labelOf(injury)}?`, aidsFor(injury), label);
  const purpose = aidedBy(aid);
  if (!purpose.suits?.(injury)) {
    refuse(`${labelOf(injury)} isn't an injury that ${purpose.that}. Pick another injury or aid.`);
  }
  changeAid(session.draft, character, injury, aid);
  return withNextSteps(session, character, injury, record(session, { title: 'Aid' }));
}

/** The bot keeps no initiative, so the player says when an injury's rounds are up. */
export function letPass(session: Session, character: Character, injury: Injury): Story {
  requireOwnCare(session, character, `say that ${character.name}'s injury has passed`);
  if (!injury.ends || !('rounds' in injury.ends)) {
    refuse(`${labelOf(injury)} no longer lasts for rounds. /character show says how long it has.`);
  }
  endInjury(session.draft, character, injury, 'time');
  return record(session, { title: 'It has passed' });
}

export const withNextSteps = (session: Session, character: Character, injury: Injury, story: Story): Story =>
  injury.status === 'active' ? { ...story, injury: injuryView(session, character, injury) } : story;
