import { refuse } from '../../engine/refusal.ts';
import type { Character, Surgery } from '../../engine/state.ts';
import { openSurgeryOn, participantIds } from '../../engine/surgery/roles.ts';
import { findCharacter, fitting, type Role } from '../find/characters.ts';
import type { Session } from '../session.ts';

const PATIENT: Role = {
  option: 'patient',
  pool: 'patients',
  nobody: 'No surgery is open. Start one with /surgery start.',
};

/** With no patient named: the caller's own, or else the one they are operating on, or else the only one. */
export function findSurgery(session: Session, typed: string | undefined): Surgery {
  const { draft, caller } = session;
  const hasAPartIn = (patient: Character) =>
    participantIds(openSurgeryOn(draft, patient) as Surgery).some(
      (id) => draft.characters.get(id)?.playerId === caller.userId,
    );
  const theirs: Role = { ...PATIENT, fits: hasAPartIn };
  const patient = findCharacter(
    session,
    typed,
    typed === undefined && fitting(session, theirs, undefined, 1).length ? theirs : PATIENT,
  );
  return openSurgeryOn(draft, patient) ?? refuse(`${patient.name} has no open surgery. Start one with /surgery start.`);
}
