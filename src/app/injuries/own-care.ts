import { aidsFor, changeAid } from '../../engine/aids.ts';
import { requireAlive } from '../../engine/character.ts';
import { endInjury } from '../../engine/injuries.ts';
import { labelOf } from '../../engine/places.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Character, Injury } from '../../engine/state.ts';
import type { Aid } from '../../engine/tables/schema.ts';
import { lastsForRounds } from '../../engine/timers.ts';
import { capitalise } from '../../engine/words.ts';
import { aidedBy } from '../find/purposes.ts';
import { requireControl, requireOffTheTable } from '../permissions.ts';
import { choose } from '../questions.ts';
import { record } from '../record.ts';
import type { Session } from '../session.ts';
import type { Story } from '../views/story.ts';
import { withNextSteps } from '../views/story.ts';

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
  if (!lastsForRounds(injury)) {
    refuse(`${labelOf(injury)} no longer lasts for rounds. /character show says how long it has.`);
  }
  endInjury(session.draft, character, injury, 'time');
  return record(session, { title: 'It has passed' });
}
