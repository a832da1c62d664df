import type { Condition } from '../../../engine/tables/schema.ts';
import { anyOf, NEGATION, type Sentence, statements } from './sentences.ts';

/** The parts that a body can be without. */
export const PART = '(?:eyes?|ears?|arms?|hands?|legs?|foot|feet|finger|thumb|toe|nose|tongue|voice|smell|taste)';
/** One of those, or a part that a roll or the DM will name. */
const ANY_PART = `(?:${PART}|limbs?|appendages?|digits?|extremity|body part)`;
const PART_AS_OBJECT = `(?:an? |one |your |the |that |this |one of your )?(?:left |right )?(${ANY_PART})(?=[.,;!]|$| or | and )`;

export interface Loss {
  condition: Condition;
  /** The word for the part, where the entry has one. */
  part?: string;
  sentence: Sentence;
}

export const singular = (part: string): string => (part === 'feet' ? 'foot' : part.replace(/s$/, ''));

/** A part that is nonfunctional or missing now. */
export function lossIn(sentences: Sentence[], hasPlaceTable: boolean): Loss | undefined {
  const stated = statements(sentences);
  const losses = stated.flatMap((sentence, index) => {
    const earlier = stated.slice(Math.max(0, index - 3), index);
    return describedLoss(sentence, earlier, hasPlaceTable) ?? namedLoss(sentence) ?? [];
  });
  // The text is more exact than the name: a "Lost eye" may only be nonfunctional.
  return losses.find(({ sentence }) => sentence !== sentences[0]) ?? losses[0];
}

const NOT_YET = /\b(?:will|would|may|after|within|nearly|almost|feels?|seems?|looks?)\b/;
const LOSE_A_PART = new RegExp(
  `^(?:you (?:have |are |permanently ){0,2})?(?:lose|lost|loss of|missing|severed|amputated) ${PART_AS_OBJECT}`,
);
const LOSE_A_SENSE = /^you (?:have |permanently )?(?:lose|lost) your sense of (smell|taste)[.!]?$/;

/** "Lose an eye", "Severed hand". */
function namedLoss(sentence: Sentence): Loss | undefined {
  const sense = LOSE_A_SENSE.exec(sentence.words)?.[1];
  if (sense) return { condition: 'nonfunctional', part: sense, sentence };
  const part = LOSE_A_PART.exec(sentence.words)?.[1];
  // One can lose one's voice, or one's feet, and soon find them again.
  if (!part || /voice|smell|taste|feet/.test(part) || NOT_YET.test(sentence.words)) return undefined;
  // "A hand or an arm" is taken for the arm, as on the classic table.
  const limb = / or (?:an? )?(arm|leg)\b/.exec(sentence.words)?.[1];
  return { condition: 'missing', part: limb ?? part, sentence };
}

const STATE = anyOf(
  /\bnonfunctional/,
  /(?<=\b(?:is|are|hangs) )useless(?! for [a-z]{4})/,
  /(?<=\b(?:is|are|considered|now|permanently|and) )missing(?! (?:an?|the|some|its|one|two)\b)/,
  /(?<=\b(?:is|are|been) )(?:severed|amputated|lost|(?:cut|torn) off)(?=[.,;!]|$| at\b| and\b)/,
  /^missing(?=\.?$)/,
);
/** "In" is a common slip for "is". */
const SUBJECT = /\b(?!and\b|but\b)([a-z]+) (is|are|becomes?|hangs?|goes|was|has been|in(?= nonfunctional))\b/g;
const IS_PART = new RegExp(`^(?:${ANY_PART}|part)$`);
const ONLY_A_PIECE = /\b(?:part|piece|tip|bit|chunk|half|some|most|skin|feeling|hair|nail|top) (?:of|in|on|from)\b/;
const DELAY = /^ (?:after|within|in \S{1,20} (?:day|hour))/;

/** "The limb is missing", "It is nonfunctional", "leaving your arm nonfunctional". */
function describedLoss(sentence: Sentence, earlier: Sentence[], hasPlaceTable: boolean): Loss | undefined {
  const { words } = sentence;
  const state = STATE.exec(words);
  if (!state) return undefined;
  const [before, after] = [words.slice(0, state.index), words.slice(state.index + state[0].length)];
  const subject = [...(before + state[0]).matchAll(SUBJECT)].at(-1);
  const claim = before.slice(subject?.index ?? 0);
  if (NEGATION.test(claim) || NOT_YET.test(claim) || DELAY.test(after) || ONLY_A_PIECE.test(before)) return undefined;

  const condition = /nonfunctional|useless/.test(state[0]) ? 'nonfunctional' : 'missing';
  const [, noun, verb] = subject ?? [];
  if (noun && IS_PART.test(noun)) return { condition, part: verb === 'is' ? singular(noun) : noun, sentence };
  if (noun && !/^(?:it|they|which)$/.test(noun)) return undefined;

  const startsWithIt = /^(?:it|they)\b/.test(words);
  if (condition === 'missing' && before && !noun && !startsWithIt) return undefined;
  const beside = PART_BEFORE.exec(before.slice(-12)) ?? PART_AFTER.exec(after);
  if (beside) return { condition, part: beside[1], sentence };
  const thing = lastThingIn([...earlier.map(({ words }) => words), startsWithIt ? '' : before].join(' '));
  if (thing ? !IS_PART.test(thing) : !hasPlaceTable) return undefined;
  return { condition, part: thing, sentence };
}

const PART_BEFORE = new RegExp(`\\b(${PART}) $`);
const PART_AFTER = new RegExp(`^ (?:left |right )?(${PART})\\b`);
const THING = new RegExp(`\\b(?:${ANY_PART}|weapon|sword|shield|armou?r|item|focus|pack|gear|tooth)\\b`, 'g');

/** What "it" refers to: the last part of the body, or other thing that can break, to be named. */
const lastThingIn = (words: string): string | undefined => words.match(THING)?.at(-1);

const LOST_LATER = anyOf(
  `\\b(${ANY_PART}) (?:is|are|will be|becomes?|must be) (?:permanently )?(?:lost|missing|amputated)`,
  `\\blose ${PART_AS_OBJECT}`,
);

/** The part that a deadline takes. Until then it is nonfunctional. */
export function lossAtDeadline(sentence: Sentence): Loss | undefined {
  const match = LOST_LATER.exec(sentence.words);
  return match ? { condition: 'nonfunctional', part: match[1] ?? match[2], sentence } : undefined;
}
