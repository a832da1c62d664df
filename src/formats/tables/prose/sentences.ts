import type { Entry } from '../draft.ts';
import { respell } from './spelling.ts';

/** A sentence, or a clause that stands alone. */
export interface Sentence {
  /** Respelt, for patterns to match. */
  words: string;
  /** As it was written. */
  written: string;
  /** It comes under "Treatment". */
  isTreatment: boolean;
  /** It tells of what may happen, and not of what has. */
  isConditional: boolean;
}

/** One pattern out of the several ways to say a thing. */
export const anyOf = (...ways: (RegExp | string)[]): RegExp =>
  new RegExp(ways.map((way) => (typeof way === 'string' ? way : way.source)).join('|'));

/** The first group that matched, in a pattern made by `anyOf`. */
export const captured = (pattern: RegExp, words: string): string | undefined =>
  pattern.exec(words)?.slice(1).find(Boolean);

const BREAK = anyOf(
  /(?<=[.!?;])(?<!\b(?:ft|vs|pg?|e\.g|i\.e)\.) /,
  // What is so now, and what follows if it is left, often share a sentence.
  /,? (?:and|but|or) (?=(?:if|unless|will|without)\b)/,
  // A forgotten full stop.
  / (?=If )/,
);
const TREATMENT_LABEL = /^(?:treatment|cure|healing|recovery) ?(?:[:.–—-]+ ?|$)/;
const OTHER_LABEL = /^(?:effect|location|duration|deadline) ?:/;
const CONDITIONAL = anyOf(
  /(?<!\b(?:as|of|even) )\bif\b/,
  /\b(?:unless|when|whenever|(?:any|each|every) ?time|should|otherwise)\b|^(?:after|once|upon) /,
  /\b(?:might|could|risks?|chance (?:of|to|that))\b/,
  /\b(?:untreated|without (?:treatment|surgery))\b/,
  /\b(?:on an? (?:fail\w{0,3}|success\w{0,3}|miss|hit|\d+)|failing|failure)\b/,
  /\b(?:save|throw|check)\b.{0,40} or (?:be|become|fall|lose|take|suffer|gain|go|have|you|your|the)\b/,
);

export const NEGATION = /\b(?:no|not|never|nothing|neither|nor|cannot|unable|fails?)\b|n't\b/;

/** The name is the first sentence: in a terse table it may be the only one. */
export function sentencesOf({ name, text }: Entry): Sentence[] {
  let [isTreatment, isConditional] = [false, false];
  // A clipped name is whole in the text, and might be cut short of its "if".
  const lines = [name.endsWith('…') ? '' : name, ...text.split('\n')];
  return lines
    .flatMap((line) => line.split(BREAK))
    .map((written, index) => {
      const labelled = respell(written);
      if (index && TREATMENT_LABEL.test(labelled)) isTreatment = true;
      if (OTHER_LABEL.test(labelled)) isTreatment = false;
      const words = labelled.replace(TREATMENT_LABEL, '');
      // "If you fail, you fall and will limp for a day": the "if" governs both halves.
      isConditional = CONDITIONAL.test(words) || (isConditional && written.startsWith('will '));
      return { words, written, isTreatment, isConditional };
    });
}

/** The sentences that say how things are, now that the injury is sustained. */
export const statements = (sentences: Sentence[]): Sentence[] =>
  sentences.filter(({ isTreatment, isConditional }) => !isTreatment && !isConditional);
