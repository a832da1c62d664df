import { LIMITS } from '../../../engine/limits.ts';
import type { Rule } from '../../../engine/tables/schema.ts';
import { durationOf } from './duration.ts';
import { effectsOf, PASSES_SOON, TIME_LIMIT } from './effects.ts';
import { findingsIn, isStated, play, type ReadSentence } from './findings.ts';
import { isOneOff } from './one-off.ts';
import { pattern } from './pattern.ts';
import type { Rules } from './phrase.ts';
import { LASTING_HARM, NAMES_A_HURT } from './phrases/body.ts';
import { type Loss, lossIn, placeIn } from './place.ts';
import { isMeans, remediesIn } from './remedies.ts';
import { withEngineUnits } from './spans.ts';
import { treatmentOf } from './treatment.ts';
import { hasUnreadRules } from './unread.ts';

/** The rolls that a result makes on tables of its set. */
export type Links = Pick<Rule, 'placeTable' | 'further'>;

const PENALTY = pattern`\b(?:(?:dis)?advantage|speed|movement|penalty|reduced by|can't|cannot|can no longer|can only
  |unable to|no (?:two|dash|run|jump|shield|bow)\w*|loses? \d+ (?!hit|hp)\w+)\b|(?<![\w)])-\d`;
const STILL_HURT = pattern`\b(?:level of exhaustion|madness|until|for (?:a few|several) days|you die)\b`;

/** Settles a result's rules from its phrases. Only what is unmistakable counts: a wrong rule is worse than none. */
export function rulesOf(sentences: ReadSentence[], { placeTable, further }: Links = {}): Rules {
  const all = findingsIn(sentences);
  const name = sentences[0]?.words ?? '';
  const told = lossIn(sentences, Boolean(placeTable));
  const remedies = remediesIn(sentences);
  const duration = durationOf(sentences, remedies, told);
  const loss = told && !endsSooner(told, duration, sentences) ? told : undefined;
  const treatment = treatmentOf(remedies, sentences, {
    name,
    duration,
    isMissing: loss?.condition === 'missing',
    hasEffects: Boolean(loss) || all.some((one) => one.effects?.some((effect) => !('maxHpLoss' in effect))),
  });
  const effects = effectsOf(sentences, duration, Boolean(treatment));
  // A rest is no treatment that the bot knows, so the part would be lost in the very rest that should save it.
  const canBeMet =
    treatment || !all.some(({ wait, sentence }) => wait?.endsWith('rest') && sentence.section === 'treatment');
  const deadline = canBeMet ? all.find((one) => one.deadline && one.sentence.section !== 'option') : undefined;
  const both = loss && all.find((one) => one.both);
  const isScar = all.some((one) => one.scar && isStated(one)) || /\bscars?\b/i.test(placeTable ?? '');
  play(deadline, both, ...all.filter(({ goesWithoutSaying }) => goesWithoutSaying));

  const hasOwnPenalties =
    effects.some((effect) => !('maxHpLoss' in effect || 'saveToAct' in effect)) ||
    (loss?.condition === 'missing' && sentences.some(isUnreadPenalty));
  const rules = defined<Rules>({
    placeTable,
    place: placeTable ? undefined : placeIn(sentences, loss),
    condition: loss?.condition,
    standardEffects: loss && hasOwnPenalties ? false : undefined,
    scar: (isScar && !loss && !duration) || undefined,
    effects: effects.length ? effects : undefined,
    both: hasOwnPenalties ? both?.both : undefined,
    duration,
    deadline: deadline?.deadline,
    treatment,
    further,
  });
  return leavesNothing(sentences, rules) ? defined({ duration: 'instant', further }) : rules;
}

export const defined = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

/** A part that is out of use "until the fight ends" is not so for as long as a lasting injury is. */
function endsSooner({ condition, finding }: Loss, duration: string | undefined, sentences: ReadSentence[]): boolean {
  const { sentence, end, isConditional } = finding;
  if (condition === 'missing' || duration || isConditional || sentence.findings.some(isMeans)) return false;
  const [clause = ''] = sentence.left.slice(end).split(/[,;]| and /);
  const isTimed = sentence.findings.some(({ during, start }) => during && start >= end && start < end + clause.length);
  finding.isPlayed = !isTimed && !TIME_LIMIT.test(clause) && !sentences.some(({ left }) => PASSES_SOON.test(left));
  return !finding.isPlayed;
}

const isUnreadPenalty = ({ left, section, findings }: ReadSentence): boolean =>
  section === 'text' &&
  PENALTY.test(left) &&
  !/\b(?:heal|cure|restor|regr|reattach|if\b|unless)/i.test(left) &&
  !findings.some(({ during }) => during);

/** The character is unhurt, or the result is nothing but a roll for others. */
function leavesNothing(sentences: ReadSentence[], { place, further, ...rules }: Rules): boolean {
  if (Object.keys(rules).length) return false;
  if (isOneOff(sentences)) return true;
  const said = findingsIn(sentences).filter(isStated);
  const [name, ...text] = sentences;
  if (!further && text.some(({ left, section }) => section === 'text' && STILL_HURT.test(left))) return false;
  if (said.some(({ unhurt, sentence }) => unhurt && sentence === name))
    return !text.some(
      ({ left, section, findings }) =>
        section === 'text' &&
        (PENALTY.test(left) ||
          /\b(?:lose \d|die\b)/i.test(left) ||
          (/\bbut\b/i.test(left) && LASTING_HARM.test(left)) ||
          findings.some(({ effects, wait }) => effects || wait)),
    );
  if (!further && text.some(({ words }) => /^no injury\W*$/i.test(words)) && !sentences.some(hasUnreadRules))
    return true;
  const isHurt = sentences.some(
    (one) =>
      one.section !== 'aside' &&
      (LASTING_HARM.test(one.left) || (!further && hasUnreadRules(one) && PENALTY.test(one.left))),
  );
  if (further) return !isHurt && !text.some(({ left }) => PENALTY.test(left) && !/\b(?:result|roll)/i.test(left));
  if (isHurt || said.some(({ permanent }) => permanent)) return false;
  return said.some(
    ({ unhurt, harmless }) =>
      unhurt || (harmless && !place && text.length === 1 && !NAMES_A_HURT.test(name?.words ?? '')),
  );
}

/** A treatment's dice are rolled when it is given, so they lose the brackets that would roll them at once. */
export function textToPlay(text: string, { treatment = {} }: Rules): string {
  const later = [treatment.check, treatment.dose, treatment.magic].flatMap((way) => way?.by ?? way?.after ?? []);
  const plain = text.replace(
    /(?<=\b(?:by|takes?|in|after) )\[\[([^\]]{1,20})\]\]/g,
    (inline, dice: string, at: number) =>
      later.some((span) => span.startsWith(`${dice} `)) && at === text.lastIndexOf(inline) ? dice : inline,
  );
  const respelt = withEngineUnits(plain);
  return respelt.length <= LIMITS.resultText ? respelt : plain;
}
