import { LIMITS } from '../../../engine/limits.ts';
import type { SurgeryKind, Treatment } from '../../../engine/tables/schema.ts';
import { parseSpan } from '../../../engine/time.ts';
import { NEGATION, type Sentence } from './sentences.ts';
import { isInRounds, SPAN, spanOf } from './spans.ts';

const DC = String.raw`dc:? ?(\d{1,2})(?!\d| ?\+)`;
const THEN_DC = `(?: check| roll)?[ (:,–—-]{0,3}(?:(?:at|of|with|against) (?:an? )?)?${DC}`;
const OPERATION = '(?:(?:general |save[- ](?:sense|limb) )?surgery|save[- ](?:sense|limb)|amputation)';
const SURGERY = new RegExp(String.raw`\b${DC}\)? ?${OPERATION}|\b${OPERATION}${THEN_DC}`);
const MEDICINE = new RegExp(String.raw`\b${DC} (?:[a-z]{3,12} ?\(|wisdom |\()?medicine\b\)?|\bmedicine\)?${THEN_DC}`);

const CURES =
  /\b(?:cure[sd]?|end(?:s|ed)?(?! of)|heal(?:s|ed)?|remove[sd]?|restore[sd]?|regrows?|mend(?:s|ed)?|fix(?:es|ed)?|close[sd]?|repair(?:s|ed)?|sets?|treat(?:s|ed)?|stops?|stau?nch(?:es)?|clears?)\b/;
/** Words that make a treatment something less than a cure. */
const FALLS_SHORT = new RegExp(
  String.raw`\b(?:reduc|shorten|halve|half|temporar|supp?ress|suspend|reliev|ease[sd]?\b|delay|prevent|avoid|reveal|identif|diagnos|notic|stabili|instead|resist|ignore|exhaustion|hit point|hp\b|(?:dis)?advantage|for ${SPAN})`,
);

interface Found {
  dc: number;
  phrase: string;
  /** The whole sentence, and the one after it. */
  sentence: Sentence;
  next: string;
  /** What follows the phrase in its sentence. */
  after: string;
}

function findAll(sentences: Sentence[], pattern: RegExp): Found[] {
  return sentences.flatMap((sentence, index) => {
    const match = pattern.exec(sentence.words);
    const dc = Number(match?.[1] ?? match?.[2]);
    if (!match || dc < 1 || dc > LIMITS.dc) return [];
    const [before, after] = [sentence.words.slice(0, match.index), sentence.words.slice(match.index + match[0].length)];
    const isDenied =
      /\b(?:no|not even an?)\s$|(?:not|n't|never) be \w{1,12} (?:by|with) (?:an? )?$/.test(before.slice(-40)) ||
      /^\)?(?: check)? (?:cannot|can't|won't|doesn't|does not|will not|fails|does nothing|has no)\b/.test(after);
    return isDenied ? [] : [{ dc, phrase: match[0], sentence, after, next: sentences[index + 1]?.words ?? '' }];
  });
}

const ONE_CHECK =
  /\b(?:(?:only|just|gets?|allows?|have) (?:one|1|a single) (?:check|attempt|try|roll|chance)|(?:one|1|single) (?:check|attempt|try|roll)(?: only|, ever)|(?:attempted|tried) (?:only )?once\b(?! (?:per|a|every|each)\b))/;

export function surgeryIn(sentences: Sentence[]): Treatment['surgery'] {
  const all = findAll(sentences, SURGERY);
  // Amputation is open to any limb, so the surgery that saves it is the one to keep.
  const found = all.find(({ phrase }) => !phrase.includes('amputation')) ?? all[0];
  if (!found) return undefined;
  const kind = /save[- ](?:sense|limb)|amputation/.exec(found.phrase)?.[0].replace(' ', '-') as SurgeryKind | undefined;
  const once = [found.sentence.words, found.next].some(
    (words) => ONE_CHECK.test(words) && !/\bmedicine|\b(?:per|each|every) /.test(words),
  );
  return { dc: found.dc, ...(kind && { kind }), ...(once && { once }) };
}

const SHORTENS = new RegExp(String.raw`\b(?:reduc|shorten|cut|lessen|speed).{0,60}? by ${SPAN}|\btakes? ${SPAN} off\b`);
const MAY_RETRY = /\b(?:re-?attempt|retr(?:y|ied)|repeat|(?:try|tried|attempted) again|once (?:per|a|every|each) )/;
const MANY_SUCCESSES = /\b(?:successes|successful checks|consecutive)\b/;

export interface Check {
  check: NonNullable<Treatment['check']>;
  /** The words that say how much it shortens by. */
  shortening?: string;
}

export function checkIn(sentences: Sentence[], duration: string | undefined): Check | undefined {
  const [found] = findAll(sentences, MEDICINE);
  if (!found || sentences.some(({ words }) => MANY_SUCCESSES.test(words))) return undefined;
  const { dc, sentence, next, after, phrase } = found;
  const retry = sentences.some(
    ({ words }) =>
      MAY_RETRY.test(words) &&
      !NEGATION.test(words) &&
      (words === sentence.words || (/\bcheck\b/.test(words) && !/\bsurgery/.test(words))),
  );
  const check = { dc, ...(retry && { retry }) };
  const said = /^(?:on an? |a |if )?success/.test(next) ? `${sentence.words} ${next}` : sentence.words;

  const shortens = SHORTENS.exec(said);
  if (shortens) {
    const by = spanOf(shortens[1] ?? shortens[2]);
    const applies = by && duration && parseSpan(duration) && isInRounds(by) === isInRounds(duration);
    return applies ? { check: { ...check, result: 'shorten', by }, shortening: shortens[0] } : undefined;
  }
  const isBare =
    /^(?:an? )?(?:wisdom \()?$/.test(sentence.words.split(phrase)[0] ?? '') && /^(?: check)?[).]*$/.test(after);
  if (FALLS_SHORT.test(said) || !(CURES.test(said) || sentence.isTreatment || isBare)) return undefined;
  const mends = /\b(?:after|when|end of|then) (?:a|the next|your next) long rest/.test(
    `${after} ${/^(?:gone|it|they)\b/.test(next) ? next : ''}`,
  );
  return { check: mends ? { ...check, result: 'mend' } : check };
}

const SPELLS =
  /\b(?:(?:lesser|greater) restoration|regenerat(?:e|ion)(?! \d| in\b)|remove curse|cure wounds|dispel magic|calm emotions|protection from poison|(?:heal|wish)(?= spell))\b/g;
const ANY_MAGIC =
  /\b(?:magic(?:al)? healing|healing (?:magic|spell))(?: of \d(?:st|nd|rd|th)[- ]level or (?:higher|above))?|\bany spell (?:or effect )?that .{3,80}?(?= (?:will|also) end)/;
const BARE_MAGIC =
  /^(?:any |only )?magic(?:\.?$| (?:can |will )?(?:cure|heal|end|mend)s? (?:it|this))|\b(?:cured|healed|or) (?:by )?magic(?:[.,;]|$)/;

export function magicIn(sentences: Sentence[]): Treatment['magic'] {
  for (const { words, isTreatment } of sentences.slice(1)) {
    if (NEGATION.test(words) || FALLS_SHORT.test(words) || /\bas if\b|\byou cast\b/.test(words)) continue;
    const general = ANY_MAGIC.exec(words)?.[0];
    const named = [...new Set(words.match(SPELLS))].join(' or ');
    const spell = general ?? (named || (BARE_MAGIC.test(words) ? 'any healing magic' : undefined));
    const cures =
      isTreatment || CURES.test(words.replace(SPELLS, '')) || /\buntil (?:you|they) (?:receive|get)/.test(words);
    if (spell && cures) return { spell };
  }
  return undefined;
}
