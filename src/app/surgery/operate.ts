import { isNpc, maxHp } from '../../engine/character.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Surgery } from '../../engine/state.ts';
import { abandonSurgery } from '../../engine/surgery/end.ts';
import { agreeToSurgery, continueSurgery, pressOn, type RoundInput } from '../../engine/surgery/operate.ts';
import { patientOf, surgeonOf } from '../../engine/surgery/roles.ts';
import { infectionRule } from '../../formats/shipped.ts';
import { controls, requireControl } from '../permissions.ts';
import { confirm } from '../questions.ts';
import type { Session } from '../session.ts';
import { type Progress, recordProgress } from './progress.ts';

export type RoundRequest = Omit<RoundInput, 'infection'>;

const inputFor = (request: RoundRequest = {}): RoundInput => ({ ...request, infection: infectionRule });

/** Begin, or Continue. */
export function operate(session: Session, surgery: Surgery, request?: RoundRequest): Progress {
  const { draft } = session;
  const patient = patientOf(draft, surgery);
  const verb = surgery.stage === 'proposed' ? 'begin' : 'continue';
  requireControl(session, `${verb} this surgery`, surgeonOf(draft, surgery));
  if (surgery.stage === 'proposed') {
    const consented = controls(session, patient);
    if (surgery.begun && !consented) {
      refuse(`${surgery.surgeonName} is ready. It now waits for ${patient.name}'s player, or a DM, to Consent.`);
    }
    agreeToSurgery(draft, surgery, { begun: true, consented }, inputFor(request));
  } else {
    // Asking only those who can already see the vitals gives nothing away.
    if (surgery.vitals === 'open' && (session.isDm || !isNpc(patient)) && maxHp(patient) === 0) {
      confirm(session, 'Confirm and continue', {
        text: `${patient.name} is dying. Continuing kills them; abandoning saves them.`,
        basis: surgery.step,
      });
    }
    continueSurgery(draft, surgery, inputFor(request));
  }
  return recordProgress(session, 'Surgery', surgery);
}

export function consent(session: Session, surgery: Surgery): Progress {
  const patient = patientOf(session.draft, surgery);
  requireControl(session, 'consent to this surgery', patient);
  if (surgery.consented) {
    refuse(
      `${patient.name} has already consented. It is ${surgery.surgeonName}'s move: /surgery status shows the card.`,
    );
  }
  agreeToSurgery(session.draft, surgery, { begun: false, consented: true }, inputFor());
  return recordProgress(session, 'Surgery', surgery);
}

/** Press on. */
export function keepGoing(session: Session, surgery: Surgery): Progress {
  requireControl(session, 'continue this surgery', surgeonOf(session.draft, surgery));
  pressOn(session.draft, surgery, inputFor());
  return recordProgress(session, 'Surgery', surgery);
}

export function abandon(session: Session, surgery: Surgery): Progress {
  const { draft } = session;
  requireControl(session, 'abandon this surgery', surgeonOf(draft, surgery), patientOf(draft, surgery));
  abandonSurgery(draft, surgery);
  return recordProgress(session, 'Surgery abandoned', surgery);
}
