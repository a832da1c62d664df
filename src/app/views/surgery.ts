import { isNpc, maxHp } from '../../engine/character.ts';
import { modeOf, percentToPass } from '../../engine/checks.ts';
import type { Line } from '../../engine/journal.ts';
import type { Character, Scene, Surgery } from '../../engine/state.ts';
import { mayPressOn, percentDying, showsDyingOdds } from '../../engine/surgery/odds.ts';
import { INFECTION_DC } from '../../engine/surgery/operate.ts';
import { assistantOf, injuryOf, patientOf, surgeonOf } from '../../engine/surgery/roles.ts';
import { dcOf, isOneChance, nextCheckTerms } from '../../engine/surgery/terms.ts';
import { signed } from '../../engine/words.ts';
import type { Session } from '../session.ts';
import { tellEnding, tellFindings, tellRound } from '../story/surgery.ts';
import { showLines, type Viewer, vitalsOf } from './secrets.ts';

const ROUNDS_SHOWN = 10;

export type Move = 'begin' | 'consent' | 'continue' | 'press-on' | 'abandon' | 'assist' | 'assess' | 'vitals';

/** Someone whose move it is. With no player, it is a DM's. */
export interface Wait {
  name: string;
  playerId: string | null;
  move: 'Begin' | 'Consent' | 'Continue or Abandon';
}

export interface SurgeryView extends Pick<Surgery, 'id' | 'step' | 'stage' | 'outcome'> {
  campaignId: number;
  title: string;
  patientName: string;
  intro: string;
  /** What Begin affirms, and what is at stake. */
  terms: string[];
  rounds: { number: number; text: string }[];
  findings: string[];
  next?: string;
  outlook: string[];
  ending: string[];
  waits: Wait[];
  moves: Move[];
}

export function waitsOf(scene: Scene, surgery: Surgery): Wait[] {
  const { name, playerId } = patientOf(scene, surgery);
  const surgeon = surgeonOf(scene, surgery) ?? { name: surgery.surgeonName, playerId: null };
  const surgeons = (move: Wait['move']) => ({ name: surgeon.name, playerId: surgeon.playerId, move });
  if (surgery.stage === 'ended') return [];
  if (surgery.stage === 'underway') return [surgeons('Continue or Abandon')];
  return [
    ...(surgery.begun ? [] : [surgeons('Begin')]),
    ...(surgery.consented ? [] : [{ name, playerId, move: 'Consent' as const }]),
  ];
}

/** The card, which is always the players' view. */
export function surgeryView(session: Session, surgery: Surgery): SurgeryView {
  const { draft, campaign } = session;
  const { id, step, stage, outcome } = surgery;
  const patient = patientOf(draft, surgery);
  const show = (lines: Line[]) => showLines(draft, 'players', patient.id, lines).map(({ text }) => text);
  const assessments = stage === 'underway' ? (surgery.rounds.at(-1)?.assessments ?? []) : [];
  return {
    id,
    step,
    stage,
    outcome,
    campaignId: campaign.id,
    title: `${surgery.kind === 'amputation' ? 'Amputation' : 'Surgery'} on ${patient.name}: ${surgery.injuryLabel}`,
    patientName: patient.name,
    intro: introOf(draft, surgery, patient),
    terms: stage === 'proposed' ? termsOf(draft, surgery) : [],
    rounds: roundsOf(session, surgery, 'players'),
    findings: show(assessments.map((assessment) => tellFindings(surgery, patient, assessment))),
    next: stage === 'ended' ? undefined : nextCheckOf(draft, surgery),
    outlook: stage === 'underway' ? outlookOf(session, surgery, patient) : [],
    ending: stage === 'ended' ? show(tellEnding(surgery, patient)) : [],
    waits: waitsOf(draft, surgery),
    moves: movesOf(surgery, patient),
  };
}

export interface VitalsView {
  name: string;
  summary: string;
  rounds: SurgeryView['rounds'];
}

/** For DMs only. */
export function vitalsView(session: Session, surgery: Surgery): VitalsView {
  const patient = patientOf(session.draft, surgery);
  const present = maxHp(patient);
  const dying = !present && surgery.stage === 'underway' ? ' They are dying: Continue will kill them.' : '';
  const start = surgery.rounds.length ? `, and came in with ${surgery.startMaxHp}` : '';
  return {
    name: patient.name,
    summary: `${patient.name} has ${present} max HP${start}.${dying}`,
    rounds: roundsOf(session, surgery, 'dm'),
  };
}

function roundsOf({ draft }: Session, surgery: Surgery, viewer: Viewer): SurgeryView['rounds'] {
  const patient = patientOf(draft, surgery);
  const shown = surgery.rounds.slice(-ROUNDS_SHOWN);
  const lines = showLines(
    draft,
    viewer,
    patient.id,
    shown.map((round) => tellRound(surgery, patient, round)),
  );
  return lines.map(({ text }, index) => ({ number: surgery.rounds.length - shown.length + index + 1, text }));
}

function introOf(scene: Scene, surgery: Surgery, patient: Character): string {
  const start = surgery.rounds.length ? `came in with ${surgery.startMaxHp}` : `has ${maxHp(patient)}`;
  if (surgery.stage === 'ended') {
    return `${surgery.surgeonName} ${surgery.rounds.length ? 'operated' : 'was to operate'}.`;
  }
  const { modifier, parts } = nextCheckTerms(scene, surgery);
  const surgeon = surgeonOf(scene, surgery);
  const assistant = assistantOf(scene, surgery);
  const skill = surgeon
    ? `${signed(modifier)} (${parts.map(([name, value]) => `${name} ${signed(value)}`).join(', ')})${surgery.bonus ? `, with a bonus of ${surgery.bonus}` : ''}`
    : `hired, ${surgery.bonus ?? '+0'}`;
  return [
    `${surgeon?.name ?? surgery.surgeonName} operates, ${skill}.`,
    assistant && `${assistant.name} assists.`,
    !isNpc(patient) && surgery.procedure === 'challenge' && `${patient.name} ${start} max HP.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function termsOf(scene: Scene, surgery: Surgery): string[] {
  const injury = injuryOf(scene, surgery);
  const stakes = [
    injury && isOneChance(injury, surgery.kind) && 'There is one check, ever.',
    surgery.kind === 'save-sense' && 'Only the DMs will know how it went until the bandages come off.',
    surgery.kind === 'amputation' && 'The part will be missing for good.',
  ];
  const cost =
    surgery.kind === 'save-sense'
      ? 'It takes 30 minutes and a hit die of max HP.'
      : 'Each round takes 30 minutes and a hit die of max HP, or two on a miss by 10.';
  const terms =
    surgery.procedure === 'challenge'
      ? [
          "Begin affirms that there are surgeon's tools and a safe, steady place, and that the surgeon is holding no spell.",
          cost,
        ]
      : [
          `Begin affirms that there is a surgeon's kit${surgery.medicine ? ' and a dose of moderate medicine' : ''}. It is one check, and takes 4 hours.`,
          !surgery.medicine &&
            `With no medicine, the patient then makes a DC ${INFECTION_DC} Constitution save or gains a festering wound.`,
        ];
  return [...terms, ...stakes].filter((line) => typeof line === 'string');
}

function nextCheckOf(scene: Scene, surgery: Surgery): string {
  const terms = nextCheckTerms(scene, surgery);
  const dc = dcOf(scene, surgery) as number;
  const mode = modeOf(terms);
  const extras = [surgery.nextCheck.bonus, mode !== 'normal' && mode].filter(Boolean).join(' and ');
  const cancelled = terms.advantage && terms.disadvantage ? ' Advantage and disadvantage cancel.' : '';
  return `${surgery.rounds.length ? 'Next: ' : ''}DC ${dc}${extras && ` with ${extras}`}, ${percentToPass(terms, dc)}% to pass.${cancelled}`;
}

function outlookOf({ draft }: Session, surgery: Surgery, patient: Character): string[] {
  const warning = 'Continuing on a dying patient kills them.';
  const vitals = vitalsOf(draft, 'players', patient);
  if (vitals.known === 'all') {
    return [vitals.maxHp ? `${patient.name} has ${vitals.maxHp} max HP left.` : `${patient.name} is dying.`, warning];
  }
  if (!showsDyingOdds(surgery, patient)) return [warning];
  const percent = percentDying(surgery);
  return [
    percent ? `${percent}% that ${patient.name} is dying now.` : `${patient.name} can't be dying yet (0%).`,
    warning,
  ];
}

function movesOf(surgery: Surgery, patient: Character): Move[] {
  const { stage, begun, consented, assistantId, outcome } = surgery;
  if (stage === 'ended') {
    return outcome === 'bandaged' || (isNpc(patient) && surgery.rounds.length > 0) ? ['vitals'] : [];
  }
  const moves: (Move | false)[] = [
    stage === 'proposed' && !begun && 'begin',
    stage === 'proposed' && !consented && 'consent',
    stage === 'underway' && 'continue',
    mayPressOn(surgery, patient) && 'press-on',
    'abandon',
    assistantId === null && 'assist',
    stage === 'underway' && 'assess',
    'vitals',
  ];
  return moves.filter((move) => move !== false);
}
