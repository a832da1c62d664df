import { anyOf, captured, type Sentence } from './sentences.ts';
import { isInRounds, SPAN, spanOf } from './spans.ts';

const UNTREATED = '\\b(?:untreated|without (?:treatment|surgery))\\b';
const NOT_TREATED =
  "(?:\\bnot|n't|\\bunless(?: it is| you)?) (?:treated|saved|operated on|(?:receive|get) (?:treatment|surgery))";
const NO_SURGERY = "\\bsurgery (?:is not|isn't) (?:performed|done|attempted|completed)";

const UNTREATED_FOR = anyOf(
  `(?:${UNTREATED}|${NOT_TREATED}|${NO_SURGERY}) (?:for|within|with|in|after) (?:more than )?${SPAN}`,
  `\\bafter ${SPAN},? ${UNTREATED}`,
  `${UNTREATED}.{0,60}? (?:in|after|within) ${SPAN}`,
);
const FOR_GOOD = anyOf(
  /(?<!(?:not|n't|never) (?:be )?)\b(?:lost|lose(?! \d| \[)|missing|falls? off|amputated)\b/,
  /\b(?:(?:beyond|past) (?:saving|repair|help)|permanent(?:ly)?|for good|forever)\b/,
);
const TIME_LIMIT = anyOf(
  `\\bmust be treated within ${SPAN}`,
  `(?<!\\bif\\b.{0,60})\\bsurgery(?: \\(dc ?\\d{1,2}\\))?(?: must be \\w{1,12})? within ${SPAN}`,
  `^deadline: (?:within )?${SPAN}`,
);

/** How long the injury can go untreated before it is past saving. Other ways of getting worse stay as text. */
export function deadlineIn(sentences: Sentence[]): { deadline: string; sentence: Sentence } | undefined {
  for (const sentence of sentences) {
    const { words } = sentence;
    const deadline = spanOf((FOR_GOOD.test(words) && captured(UNTREATED_FOR, words)) || captured(TIME_LIMIT, words));
    if (deadline && !isInRounds(deadline)) return { deadline, sentence };
  }
  return undefined;
}
