import { anyOf, captured, type Sentence } from './sentences.ts';
import { isInRounds, SPAN, spanOf } from './spans.ts';

export interface Duration {
  duration: string;
  /** Where only one effect was timed, the sentence that did it. */
  ofEffect?: Sentence;
}

const ENDS =
  '\\b(?:heals?|fades?|resolves?|ends?|pass(?:es)?|clears?|mends?|subsides?|wears? off|goes away|gone)' +
  '(?: up| away| on (?:its|their) own| by itself| naturally| fully| completely){0,2}';
const A_REST = '(?:an?|your next|the next|their next) (short|long|short or long) rest';

const LASTS = anyOf(
  `\\b(?:lasts?|lasting|persists?|duration:) (?:for )?(?:about |the next )?${SPAN}`,
  `${ENDS} (?:in|after|within|over) ${SPAN}`,
);
const ENDS_AT_REST = anyOf(
  `${ENDS} (?:after|with) ${A_REST}`,
  `^${A_REST}\\b[^,]{0,50} (?:ends|cures|heals) (?:it|this|the)\\b`,
  '^duration: (?:until )?(?:an? )?(short|long) rest',
);
const FOR = anyOf(`\\bfor (?:the next )?${SPAN}`, `\\bspends? the next ${SPAN}`);
const UNTIL_REST = anyOf(`\\buntil (?:(?:you|they) (?:finish|complete|take|have had) |after |the end of )?${A_REST}`);
const UNTIL_NEXT_TURN = /\buntil the (?:end|start|beginning) of (?:your|their|its) next turn/;

/** Sentences whose length of time belongs to something other than the injury. */
const TIMES_SOMETHING_ELSE = anyOf(
  /^(?:in addition|additionally|also)\b/,
  /^(?:at the (?:start|beginning|end) of )?(?:each|every)\b|\b(?:each|every|per) (?:day|night|morning)\b/,
  /\b(?:up to|at least|only for|breath for|spell lasts|bandages?|surgery|medicine)\b/,
  /(?<!short |long )\b(?:rests?|resting|sleep) for\b/,
  /(?:\bnot|\bnever|n't) (?:heal|fade|end|pass) (?:in|after|with)\b/,
);
/** The one condition that holds by default: nothing is done about it. */
const IF_LEFT =
  /^(?:otherwise|(?:if |left |if left )?untreated|if not treated|without treatment),? (?:it|this|they|the (?:injury|wound)) (?:will )?(?:last|heal|fade|pass|mend|clear|go|wear)/;
const TREATING = /\b(?:dc ?\d|dose\b)/;
const UNAIDED = /\b(?:own|itself|naturally|duration|lasts?)\b/;

/** Every length of time that the entry gives the injury or one of its effects. */
export function durationsIn(sentences: Sentence[]): Duration[] {
  return sentences.flatMap((sentence, index): Duration[] => {
    const { words, isConditional, isTreatment } = sentence;
    const isIfLeft = IF_LEFT.test(words);
    if ((isConditional && !isIfLeft) || TIMES_SOMETHING_ELSE.test(words)) return [];
    const whole = spanOf(captured(LASTS, words)) ?? restIn(ENDS_AT_REST, words);
    // After a check or a dose, "it heals in a day" is what that treatment does.
    const isByTreatment = TREATING.test(`${sentences[index - 1]?.words} ${words}`) && !UNAIDED.test(words) && !isIfLeft;
    if (whole) return isByTreatment ? [] : [{ duration: whole }];
    const duration = effectDuration(words);
    return duration && !isTreatment && !isIfLeft ? [{ duration, ofEffect: sentence }] : [];
  });
}

const effectDuration = (words: string): string | undefined =>
  spanOf(captured(FOR, words)) ?? restIn(UNTIL_REST, words) ?? (UNTIL_NEXT_TURN.test(words) ? '1 round' : undefined);

function restIn(pattern: RegExp, words: string): string | undefined {
  const kind = captured(pattern, words);
  return kind && (kind === 'long' ? 'long rest' : 'short rest');
}

/** The one duration that the rest agree with. A moment's stun doesn't compete with days of pain. */
export function settle(durations: Duration[]): string | undefined {
  const whole = durations.filter(({ ofEffect }) => !ofEffect);
  const all = [...new Set((whole.length ? whole : durations).map(({ duration }) => duration))];
  const longer = all.filter((duration) => !isInRounds(duration));
  const contenders = longer.length ? longer : all;
  return contenders.length === 1 ? contenders[0] : undefined;
}
