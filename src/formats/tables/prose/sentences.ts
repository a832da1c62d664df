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

const BREAK = /(?<=[.!?;])(?<!\b(?:ft|vs|pg?|e\.g|i\.e)\.) |,? (?:and|but) (?=if\b|unless\b|will\b|without\b)| (?=If )/;
const TREATMENT_LABEL = /^(?:treatment|cure|healing|recovery) ?(?:[:.–—-]+ ?|$)/;
const OTHER_LABEL = /^(?:effect|location|duration|deadline) ?:/;
const CONDITIONAL =
  /(?<!\bas )\bif\b|\b(?:unless|when|whenever|should|otherwise|might|could|risks?|chance (?:of|to|that)|untreated|without (?:treatment|surgery)|(?:any|each|every) ?time|on an? (?:fail\w{0,3}|success\w{0,3}|miss|hit|\d+)|failing|failure)\b|^(?:after|once|upon) |\b(?:save|throw|check)\b.{0,40} or\b/;

export const NEGATION = /\b(?:no|not|never|nothing|neither|nor|cannot|unable|fails?)\b|n't\b/;

/** The name is the first sentence: in a terse table it may be the only one. */
export function sentencesOf({ name, text }: Entry): Sentence[] {
  let isTreatment = false;
  // A clipped name is whole in the text, and might be cut short of its "if".
  const lines = [name.endsWith('…') ? '' : name, ...text.split('\n')];
  return lines
    .flatMap((line) => line.split(BREAK))
    .map((written, index) => {
      const words = respell(written);
      if (index && TREATMENT_LABEL.test(words)) isTreatment = true;
      if (OTHER_LABEL.test(words)) isTreatment = false;
      return {
        words: words.replace(TREATMENT_LABEL, ''),
        written,
        isTreatment,
        isConditional: CONDITIONAL.test(words),
      };
    });
}

/** The sentences that say how things are, now that the injury is sustained. */
export const statements = (sentences: Sentence[]): Sentence[] =>
  sentences.filter(({ isTreatment, isConditional }) => !isTreatment && !isConditional);
