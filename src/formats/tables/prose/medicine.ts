import type { Treatment } from '../../../engine/tables/schema.ts';
import { parseSpan } from '../../../engine/time.ts';
import { anyOf, NEGATION, type Sentence } from './sentences.ts';
import { isInRounds, SPAN, spanOf } from './spans.ts';
import { CURES, DC, FALLS_SHORT, type Mention, mentionsOf, THEN_DC } from './treatment.ts';

/** Any word will do before the bracket, since "Wisdom" is often misspelt. */
const MEDICINE = anyOf(`\\b${DC} (?:[a-z]{3,12} ?\\(|wisdom |\\()?medicine\\b\\)?`, `\\bmedicine\\)?${THEN_DC}`);
const SHORTENS = anyOf(`\\b(?:reduc|shorten|cut|lessen|speed).{0,60}? by ${SPAN}`, `\\btakes? ${SPAN} off\\b`);
const MAY_RETRY = /\b(?:re-?attempt|retr(?:y|ied)|repeat|(?:try|tried|attempted) again|once (?:per|a|every|each) )/;
const MANY_SUCCESSES = /\b(?:successes|successful checks|consecutive)\b/;
const ON_SUCCESS = /^(?:on an? |an? |if )?success/;
const AT_NEXT_REST = /\b(?:after|when|end of|then) (?:an?|(?:the |your )?next) long rest/;

export interface Check {
  check: NonNullable<Treatment['check']>;
  /** The words that say how much it shortens by. */
  shortening?: string;
}

/** A Medicine check, where it plainly cures the injury or shortens its duration. */
export function checkIn(sentences: Sentence[], duration: string | undefined): Check | undefined {
  const [found] = mentionsOf(MEDICINE, sentences);
  if (!found || sentences.some(({ words }) => MANY_SUCCESSES.test(words))) return undefined;
  const { dc, sentence, next } = found;
  const check = { dc, ...(mayRetry(found, sentences) && { retry: true }) };
  const outcome = ON_SUCCESS.test(next) ? `${sentence.words} ${next}` : sentence.words;

  const shortens = SHORTENS.exec(outcome);
  if (shortens) {
    const by = spanOf(shortens[1] ?? shortens[2]);
    const fits = by && duration && parseSpan(duration) && isInRounds(by) === isInRounds(duration);
    return fits ? { check: { ...check, result: 'shorten', by }, shortening: shortens[0] } : undefined;
  }
  if (FALLS_SHORT.test(outcome) || !(CURES.test(outcome) || sentence.isTreatment || standsAlone(found))) {
    return undefined;
  }
  return { check: waitsForRest(found) ? { ...check, result: 'mend' } : check };
}

const mayRetry = ({ sentence }: Mention, sentences: Sentence[]): boolean =>
  sentences
    .filter((other) => other === sentence || (/\bcheck\b/.test(other.words) && !other.words.includes('surgery')))
    .some(({ words }) => MAY_RETRY.test(words) && !NEGATION.test(words));

/** "Medicine DC 12." is how a terse table gives a cure. */
const standsAlone = ({ before, after }: Mention): boolean =>
  /^(?:an? )?(?:wisdom \()?$/.test(before) && /^(?: check)?[).]*$/.test(after);

const waitsForRest = ({ after, next }: Mention): boolean =>
  AT_NEXT_REST.test(after) || (/^(?:gone|it|they)\b/.test(next) && AT_NEXT_REST.test(next));
