import { refuse } from '../../engine/refusal.ts';
import type { Character, Surgery } from '../../engine/state.ts';
import { openSurgeryOn, participantIds, patientOf, surgeonOf } from '../../engine/surgery/roles.ts';
import { findCharacter, preferring, type Role } from '../find/characters.ts';
import { controls } from '../permissions.ts';
import type { Session } from '../session.ts';

const PATIENT: Role = {
  option: 'patient',
  pool: 'patients',
  nobody: 'No surgery is open. Start one with /surgery start.',
};

/** Whether the caller could make each move in a surgery. */
const SUITS = {
  any: () => true,
  operate: (session, surgery) => controls(session, surgeonOf(session.draft, surgery)),
  consent: (session, surgery) => !surgery.consented && controls(session, patientOf(session.draft, surgery)),
  assist: (_, surgery) => surgery.assistantId === null,
  assess: (_, surgery) => surgery.stage === 'underway',
} satisfies Record<string, (session: Session, surgery: Surgery) => boolean>;

export function findSurgery(session: Session, typed: string | undefined, move: keyof typeof SUITS = 'any'): Surgery {
  const patient = findCharacter(session, typed, typed === undefined ? likelyPatient(session, move) : PATIENT);
  return (
    openSurgeryOn(session.draft, patient) ??
    refuse(`${patient.name} has no open surgery. Start one with /surgery start.`)
  );
}

/** Of the surgeries that the move suits, those that the caller has a part in come first. */
function likelyPatient(session: Session, move: keyof typeof SUITS): Role {
  const { draft, caller } = session;
  const surgeryOn = (patient: Character) => openSurgeryOn(draft, patient) as Surgery;
  const suits = (patient: Character) => SUITS[move](session, surgeryOn(patient));
  const hasAPartIn = (patient: Character) =>
    participantIds(surgeryOn(patient)).some((id) => draft.characters.get(id)?.playerId === caller.userId);
  return preferring(session, preferring(session, PATIENT, suits), hasAPartIn);
}
