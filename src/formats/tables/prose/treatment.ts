import { LIMITS } from '../../../engine/limits.ts';
import { anyOf, type Sentence } from './sentences.ts';
import { SPAN } from './spans.ts';

export const DC = 'dc:? ?(\\d{1,2})(?!\\d| ?\\+)';
/** A DC that comes after what it is for: "Surgery (DC 17)", "a Medicine check at DC 12". */
export const THEN_DC = `(?: check| roll)?[ (:,–—-]{0,3}(?:(?:at|of|with|against) (?:an? )?)?${DC}`;

export const CURES = anyOf(
  /\b(?:cure|remove|restore|close)[sd]?\b/,
  /\b(?:end(?!s? of)|heal|mend|repair|reattach|treat|clear)(?:s|ed)?\b/,
  /\b(?:regrows?|fix(?:es|ed)?|sets?|stops?|stau?nch(?:es)?)\b/,
);

/** Words that make a treatment something less than a cure. */
export const FALLS_SHORT = anyOf(
  /\b(?:reduc|shorten|halve|half|temporar|supp?ress|suspend|reliev|ease[sd]?\b|delay|prevent|avoid|stabili)/,
  /\b(?:reveal|identif|diagnos|notic|instead|resist|ignore|exhaustion|hit point|hp\b|(?:dis)?advantage)/,
  `\\bfor ${SPAN}`,
);

/** A check with a DC, and the words around it. */
export interface Mention {
  dc: number;
  phrase: string;
  before: string;
  after: string;
  sentence: Sentence;
  /** The words of the sentence that follows. */
  next: string;
}

const DENIED_BEFORE = /\b(?:no|not even an?) $|(?:not|n't|never) be \w{1,12} (?:by|with) (?:an? )?$/;
const DENIED_AFTER = /^\)?(?: check)? (?:cannot|can't|won't|doesn't|does not|will not|fails|does nothing|has no)\b/;

/** Each sentence's match of a pattern that captures a DC, unless it is said not to work. */
export function mentionsOf(pattern: RegExp, sentences: Sentence[]): Mention[] {
  return sentences.flatMap((sentence, index) => {
    const match = pattern.exec(sentence.words);
    const dc = Number(match?.[1] ?? match?.[2]);
    if (!match || dc < 1 || dc > LIMITS.dc) return [];
    const before = sentence.words.slice(0, match.index);
    const after = sentence.words.slice(match.index + match[0].length);
    if (DENIED_BEFORE.test(before) || DENIED_AFTER.test(after)) return [];
    return [{ dc, phrase: match[0], before, after, sentence, next: sentences[index + 1]?.words ?? '' }];
  });
}
