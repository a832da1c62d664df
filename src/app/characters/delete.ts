import { refuse } from '../../engine/refusal.ts';
import type { Character } from '../../engine/state.ts';
import { surgeryInvolving } from '../../engine/surgery/roles.ts';
import { requireControl, requireDm } from '../permissions.ts';
import { confirm, versionOf } from '../questions.ts';
import { record } from '../record.ts';
import type { Session } from '../session.ts';
import type { Story } from '../views/story.ts';

export function deleteCharacter(session: Session, character: Character): Story {
  const { store, campaign, draft } = session;
  const { name } = character;
  requireControl(session, `delete ${name}`, character);
  if (surgeryInvolving(draft, character)) refuse(`${name} is taking part in a surgery. Finish or abandon it first.`);
  if (character.injuries.length || store.injuries.healed(campaign.id, character.id, '', 1).length) {
    requireDm(session, `delete ${name}, who has an injury on record`);
  }
  confirm(session, 'Confirm delete', {
    text: `Delete ${name}, with all their injuries? This can't be undone. The campaign's log keeps their entries.`,
    details: session.isDm ? ['To take them out of play and keep them, use /character edit status:retired.'] : undefined,
    basis: versionOf(session, character),
  });
  draft.remove(character);
  return record(session, {
    title: 'Character deleted',
    lines: [[character, [{ text: `${name} is removed from the campaign.` }]]],
  });
}
