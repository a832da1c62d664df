import { refuse } from '../../engine/refusal.ts';
import type { Character, Injury } from '../../engine/state.ts';
import { type Proposal, proposeSurgery, requireNoneOpen } from '../../engine/surgery/propose.ts';
import { whyBusy, whyUnfit } from '../../engine/surgery/roles.ts';
import { listedSurgery } from '../../engine/surgery/terms.ts';
import { chooseCharacter, findCharacter, fitting, likeliest, namedCharacter, type Role } from '../find/characters.ts';
import { findInjured, findInjury } from '../find/injuries.ts';
import { MOST_SUGGESTIONS } from '../find/names.ts';
import { operable, patientFor } from '../find/purposes.ts';
import { controls, requireControl } from '../permissions.ts';
import type { Session } from '../session.ts';
import { type Progress, recordProgress } from './progress.ts';

type Plan = Pick<Proposal, 'ability' | 'bonus' | 'medicine' | 'amputate' | 'dc'>;

export interface SurgeryRequest extends Plan {
  patient?: string;
  injury?: string;
  surgeon?: string;
  assistant?: string;
  hired?: string;
}

function surgeonFor({ campaign, draft }: Session, patient: Character, assistant?: Character): Role {
  const needsTraining = campaign.settings.surgery === 'challenge';
  const trained = needsTraining
    ? " who is proficient with surgeon's tools (set it with /character edit surgeon_tools)"
    : '';
  return {
    option: 'surgeon',
    pool: needsTraining ? 'surgeons' : 'living',
    fits: (character) =>
      character !== patient &&
      character !== assistant &&
      !whyUnfit(character, needsTraining) &&
      !whyBusy(draft, character),
    nobody: `Nobody is free to operate${trained}. A DM can hire a surgeon with /surgery start hired.`,
  };
}

export function startSurgery(session: Session, request: SurgeryRequest): Progress {
  const {
    patient: patientName,
    injury: injuryName,
    surgeon: surgeonName,
    assistant: assistantName,
    hired,
    ...plan
  } = request;
  if (hired && surgeonName) refuse('Give either a surgeon or a hired one, not both.');
  if (hired && plan.ability) refuse("A hired surgeon's whole modifier is the bonus. Leave ability out.");
  const patient = findInjured(
    session,
    { character: patientName, injury: injuryName },
    patientFor(operable(plan), 'patient'),
  );
  requireNoneOpen(session.draft, patient);
  // A DM's dc opens any injury, but unless one is named it is meant for the one that has a surgery.
  const isForListed = injuryName === undefined && !plan.amputate && patient.injuries.some(listedSurgery);
  const injury = findInjury(session, patient, injuryName, operable(isForListed ? {} : plan));
  const assistant = assistantName === undefined ? undefined : namedCharacter(session, assistantName, 'assistant');
  const surgeon = hired ?? findCharacter(session, surgeonName, surgeonFor(session, patient, assistant));
  return propose(session, patient, injury, { ...plan, surgeon, assistant });
}

/** For the button on an injury's card. */
export function offerSurgery(session: Session, patient: Character, injury: Injury): Progress {
  requireNoneOpen(session.draft, patient);
  const role = surgeonFor(session, patient);
  const candidates = controls(session, patient)
    ? fitting(session, role, undefined, MOST_SUGGESTIONS)
    : likeliest(session, role);
  const allowed = candidates.filter((surgeon) => controls(session, patient) || controls(session, surgeon));
  if (candidates.length && !allowed.length) {
    refuse(`Only ${patient.name}'s player, a surgeon's player or a DM can start that surgery. Ask them to.`);
  }
  return propose(session, patient, injury, { surgeon: chooseCharacter(session, 'Who operates?', allowed, role) });
}

function propose(
  session: Session,
  patient: Character,
  injury: Injury,
  plan: Plan & Pick<Proposal, 'surgeon' | 'assistant'>,
): Progress {
  const { surgery: procedure, vitals } = session.campaign.settings;
  requireControl(session, 'start that surgery', patient, typeof plan.surgeon === 'string' ? undefined : plan.surgeon);
  const proposal = { ...plan, procedure, vitals, byDm: session.isDm, consented: controls(session, patient) };
  return recordProgress(session, 'Surgery proposed', proposeSurgery(session.draft, patient, injury, proposal));
}
