import { LIMITS } from '../../../engine/limits.ts';
import type { Rule, Treatment } from '../../../engine/tables/schema.ts';
import type { Entry } from '../draft.ts';
import { deadlineIn } from './deadline.ts';
import { durationsIn, settle } from './duration.ts';
import { type Loss, lossAtDeadline, lossIn } from './loss.ts';
import { magicIn } from './magic.ts';
import { checkIn } from './medicine.ts';
import { placeIn } from './place.ts';
import { NEGATION, type Sentence, sentencesOf, statements } from './sentences.ts';
import { isInRounds, withEngineUnits } from './spans.ts';
import { surgeryIn } from './surgery.ts';

const NO_INJURY = /^(?:no (?:lasting |lingering )?(?:injury|effect)|nothing(?: happens)?|none|unharmed|unscathed)$/i;

/** Reads an entry's rules from its wording. Only what is unmistakable counts: a wrong rule is worse than none. */
export function readMechanics(entry: Entry, placeTable?: string): Rule {
  const sentences = sentencesOf(entry);
  const due = deadlineIn(sentences);
  const loss = lossIn(sentences, Boolean(placeTable)) ?? (due && lossAtDeadline(due.sentence));
  const surgery = surgeryIn(sentences);
  const isScar = !loss && tellsOfScar(sentences);
  const isGrave = Boolean(due || surgery || isScar);
  const duration = NO_INJURY.test(entry.name) ? 'instant' : durationOf(sentences, loss, isGrave);
  const { check, shortening } = checkIn(sentences, duration) ?? {};
  const magic = magicIn(sentences);
  const treatment: Treatment = { ...(check && { check }), ...(magic && { magic }), ...(surgery && { surgery }) };
  return {
    name: entry.name,
    text: textOf(entry.text, shortening),
    ...(placeTable ? { placeTable } : { place: placeIn(sentences, loss) }),
    condition: loss?.condition,
    scar: (!loss && !duration && (isScar || /\bscars?\b/i.test(placeTable ?? ''))) || undefined,
    duration,
    deadline: due?.deadline,
    treatment: Object.keys(treatment).length ? treatment : undefined,
  };
}

/** When a duration runs out the whole injury is gone, so a passing effect must not end a lasting harm. */
function durationOf(sentences: Sentence[], loss: Loss | undefined, isGrave: boolean): string | undefined {
  if (loss?.condition === 'missing') return undefined;
  const isPermanent = statements(sentences).some(({ words }) => /\bpermanent/.test(words) && !NEGATION.test(words));
  return settle(
    durationsIn(sentences).filter(({ duration, ofEffect }) => {
      if (isPermanent || (isGrave && isInRounds(duration))) return false;
      return !ofEffect || !loss || ofEffect === loss.sentence;
    }),
  );
}

const tellsOfScar = (sentences: Sentence[]): boolean =>
  statements(sentences).some(({ words }, index) => {
    const scar = (index ? /\bscar\b(?! (?:chart|table))/ : /\bscar(?:s|red|ring)?\b/).exec(words);
    return scar && !/\b(?:no|not|never|without|may|surgery)\b|n't\b/.test(words.slice(0, scar.index));
  });

/** A treatment's dice are rolled when it is given, so they lose the brackets that would roll them at once. */
function textOf(text: string, shortening = ''): string {
  const inline = /(?:by|takes?) \[\[[^\]]{1,20}\]\]/.exec(shortening)?.[0];
  const plain = inline ? text.replaceAll(inline, inline.replace(/[[\]]/g, '')) : text;
  const respelt = withEngineUnits(plain);
  return respelt.length <= LIMITS.resultText ? respelt : plain;
}
