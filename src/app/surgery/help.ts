import { refuse } from '../../engine/refusal.ts';
import type { Character, Surgery } from '../../engine/state.ts';
import { assessPatient, requireFailedRound, whyCannotAssess } from '../../engine/surgery/assess.ts';
import { assistSurgery } from '../../engine/surgery/propose.ts';
import { assistantOf, whyCannotAssist } from '../../engine/surgery/roles.ts';
import type { Extras } from '../../engine/treatment.ts';
import { chooseCharacter, controllable, findCharacter, type Role } from '../find/characters.ts';
import { requireControl } from '../permissions.ts';
import type { Session } from '../session.ts';
import { type Progress, recordProgress } from './progress.ts';

/** Who helps: a command's `by` option or, for a button, `'ask'`, which offers a menu if several qualify. */
export type Helper = { by?: string } | 'ask';

function findHelper(session: Session, helper: Helper, verb: string, role: Omit<Role, 'option'>): Character {
  const named = { ...role, option: 'character' };
  if (helper === 'ask') return chooseCharacter(session, `Who should ${verb}?`, controllable(session, named), named);
  if (helper.by === undefined && !controllable(session, named).length) refuse(role.nobody);
  const character = findCharacter(session, helper.by, named);
  requireControl(session, `have ${character.name} ${verb}`, character);
  return character;
}

export function assist(session: Session, surgery: Surgery, helper: Helper): Progress {
  const { draft } = session;
  const assistant =
    assistantOf(draft, surgery) ??
    findHelper(session, helper, 'assist', {
      pool: 'surgeons',
      fits: (character) => !whyCannotAssist(draft, surgery, character),
      nobody:
        "You have nobody who can assist. It takes a second surgeon, proficient with surgeon's tools and not busy.",
    });
  assistSurgery(draft, surgery, assistant);
  return recordProgress(session, 'Surgery assisted', surgery);
}

export function assess(session: Session, surgery: Surgery, helper: Helper, extras: Extras = {}): Progress {
  requireFailedRound(surgery);
  const assessor = findHelper(session, helper, 'assess', {
    pool: 'medics',
    fits: (character) => !whyCannotAssess(session.draft, surgery, character),
    nobody:
      'You have nobody who can assess now. It takes proficiency in Medicine, and each character gets one try a round.',
  });
  assessPatient(session.draft, surgery, assessor, extras);
  return recordProgress(session, 'Patient assessed', surgery, [assessor]);
}
