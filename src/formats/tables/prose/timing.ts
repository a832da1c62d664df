import { NEGATION, type Sentence, statements } from './sentences.ts';
import { isInRounds, SPAN, spanOf } from './spans.ts';

const pattern = (...choices: string[]): RegExp => new RegExp(choices.map((choice) => `\\b${choice}`).join('|'));
const spanIn = (words: string, patterns: RegExp): string | undefined =>
  spanOf(patterns.exec(words)?.slice(1).find(Boolean));

const ENDS = '(?:heals?|fades?|resolves?|ends?|pass(?:es)?|clears?|mends?|subsides?|wears? off|goes away|gone)';
const UNAIDED = '(?: up| away| on its own| on their own| by itself| naturally| fully| completely){0,2}';
const A_REST = '(?:an?|your next|the next|their next) (short|long|short or long) rest';

/** These speak of the whole injury. */
const LASTS = pattern(
  `(?:lasts?|lasting|persists?|duration:) (?:for )?(?:about |the next )?${SPAN}`,
  `${ENDS}${UNAIDED} (?:in|after|within|over) ${SPAN}`,
);
/** These speak of one effect, which may be the least of it. */
const FOR = pattern(`for (?:the next )?${SPAN}`, `spends? the next ${SPAN}`);
const UNTIL_REST = pattern(
  `until (?:(?:you|they) (?:finish|complete|take|have had) |after |the end of )?${A_REST}`,
  `${ENDS}${UNAIDED} (?:after|with) ${A_REST}`,
  `duration: (?:${A_REST}|(short|long) rest)`,
);
const REST_ENDS_IT = /^an? (short|long) rest\b[^,]{0,50} (?:ends|cures|heals) (?:it|this|the)\b/;
const NEXT_TURN = /\buntil the (?:end|start|beginning) of (?:your|their|its) next turn/;
const SOMETHING_ELSE =
  /^(?:in addition|additionally|also)\b|\b(?:each|every|per|up to|at least|only|rest(?:s|ing)? for|breath for|surgery|medicine|spell lasts|bandages?)\b/;

export interface Duration {
  duration: string;
  /** Where only one effect was timed, the sentence that did it. */
  ofEffect?: Sentence;
}

/** Every length of time that the entry gives the injury or one of its effects. */
export function durationsIn(sentences: Sentence[]): Duration[] {
  const stated = new Set(statements(sentences));
  return sentences.flatMap((sentence, index): Duration[] => {
    const { words, isConditional, isTreatment } = sentence;
    if (isConditional || SOMETHING_ELSE.test(words)) return [];
    // After a check or a dose, "it heals in a day" is what that treatment does.
    const followsTreatment = /\b(?:dc ?\d|dose)/.test(`${sentences[index - 1]?.words} ${words}`);
    const isUnaided = /\b(?:own|itself|naturally|duration:|lasts?)/.test(words) || !followsTreatment;
    const whole =
      spanIn(words, LASTS) ?? restIn(words, REST_ENDS_IT) ?? (isTreatment ? restIn(words, UNTIL_REST) : undefined);
    if (whole) return isUnaided && !isDenied(words) ? [{ duration: whole }] : [];
    if (!stated.has(sentence)) return [];
    const partial = spanIn(words, FOR) ?? restIn(words, UNTIL_REST) ?? (NEXT_TURN.test(words) ? '1 round' : undefined);
    return partial && !isDenied(words) ? [{ duration: partial, ofEffect: sentence }] : [];
  });
}

const isDenied = (words: string): boolean =>
  /(?:\bnot|\bnever|n't) (?:last|heal|fade|end|pass) (?:in|after|with)/.test(words);

function restIn(words: string, patterns: RegExp): string | undefined {
  const kind = patterns.exec(words)?.slice(1).find(Boolean);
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

const UNTREATED = pattern(
  `(?:untreated|(?:not|unless(?: it is)?) (?:treated|saved|operated on)|without (?:treatment|surgery))(?:,? (?:for|within|with|in|after)|,) (?:more than )?${SPAN}`,
  `(?:not|unless you) (?:receive|get) (?:treatment|surgery) (?:within|in|for) ${SPAN}`,
  `after ${SPAN},? (?:untreated|without (?:treatment|surgery))`,
  `(?:untreated|without (?:treatment|surgery))\\b.{0,60}? (?:in|after|within) ${SPAN}`,
);
const FOR_GOOD =
  /\b(?:lost|lose|missing|(?:beyond|past) (?:saving|repair|help)|permanent(?:ly)?|for good|forever|falls? off|amputated)\b/;
const TIME_LIMIT = pattern(
  `(?:must be treated|surgery(?: \\(dc ?\\d{1,2}\\))?(?: must be \\w{1,12})?) within ${SPAN}`,
  `deadline: (?:within )?${SPAN}`,
);

/** How long the injury can go untreated before it is past saving. Other ways of getting worse stay as text. */
export function deadlineIn(sentences: Sentence[]): { deadline: string; sentence: Sentence } | undefined {
  for (const sentence of sentences) {
    const words = sentence.words.replaceAll("n't ", ' not ');
    const loss = FOR_GOOD.exec(words);
    const isLoss =
      loss &&
      !NEGATION.test(words.slice(Math.max(0, loss.index - 8), loss.index)) &&
      !/\bhit points?|\bhp\b/.test(words);
    const deadline =
      (isLoss ? spanIn(words, UNTREATED) : undefined) ??
      (/\bif\b|\badvantage/.test(words) ? undefined : spanIn(words, TIME_LIMIT));
    if (deadline && !isInRounds(deadline)) return { deadline, sentence };
  }
  return undefined;
}
