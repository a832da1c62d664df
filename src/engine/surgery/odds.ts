import { isNpc } from '../character.ts';
import { uncertainPercent } from '../checks.ts';
import { sum } from '../dice.ts';
import type { Character, Round, Surgery } from '../state.ts';

/** What anyone at the table knows of a surgery. The trauma rolled is not among it. */
interface PublicFacts {
  startMaxHp: number;
  hitDie: number;
  rounds: readonly Pick<Round, 'traumaDice' | 'drained' | 'assessments'>[];
}

type Bounds = { least: number; most: number };

export const showsDyingOdds = (surgery: Surgery, patient: Character): boolean =>
  surgery.stage === 'underway' && surgery.vitals === 'hidden' && !isNpc(patient) && !surgery.oddsSpoiled;

export const mayPressOn = (surgery: Surgery, patient: Character): boolean =>
  showsDyingOdds(surgery, patient) && (boundsByRound(surgery).at(-1) as Bounds).least > 0;

/** The max HP that the patient could have after each round: they lived through every Continue, and assessments are true. */
function boundsByRound({ startMaxHp, hitDie, rounds }: PublicFacts): Bounds[] {
  let [least, most] = [startMaxHp, startMaxHp];
  return rounds.map(({ traumaDice, drained, assessments }, index) => {
    const lived = index < rounds.length - 1 ? 1 : 0;
    least = Math.max(lived, least - traumaDice * hitDie - drained, ...assessments.map((found) => found.least));
    most = Math.min(Math.max(0, most - traumaDice - drained), ...assessments.map((found) => found.most));
    return { least, most };
  });
}

/** The chance that the patient is dying now, in whole percent. */
export function percentDying(facts: PublicFacts): number {
  const bounds = boundsByRound(facts);
  const now = bounds.at(-1);
  if (!now || now.least > 0) return 0;
  if (now.most === 0) return 100;

  // Indexed by max HP.
  let weights: Float64Array = new Float64Array(facts.startMaxHp + 1).fill(1, facts.startMaxHp);
  for (const [index, { traumaDice, drained }] of facts.rounds.entries()) {
    for (let die = 0; die < traumaDice; die++) weights = afterLosing(weights, 1, facts.hitDie);
    if (drained) weights = afterLosing(weights, drained, drained);
    const { least, most } = bounds[index] as Bounds;
    weights = weights.subarray(0, most + 1).fill(0, 0, least);
  }
  return uncertainPercent((weights[0] as number) / sum(weights) || 0);
}

/** Takes off an amount from `least` to `most`, each as likely as the next, and never goes under 0. */
function afterLosing(weights: Float64Array, least: number, most: number): Float64Array {
  const next = new Float64Array(weights.length);
  const scale = sum(weights) * (most - least + 1);
  for (let hp = 0; hp < weights.length; hp++) {
    const share = (weights[hp] as number) / scale;
    if (!share) continue;
    for (let loss = least; loss <= most; loss++) (next[Math.max(0, hp - loss)] as number) += share;
  }
  return next;
}
