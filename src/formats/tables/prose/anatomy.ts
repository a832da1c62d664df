import type { Condition } from '../../../engine/tables/schema.ts';
import { NEGATION, type Sentence, statements } from './sentences.ts';

/** The parts that a body can be without. */
const PART = '(?:eyes?|ears?|arms?|hands?|legs?|foot|feet|finger|thumb|toe|nose|tongue|voice|smell|taste)';
/** A part that a roll or the DM will name. */
const SOME_PART = '(?:limbs?|appendages?|digits?|extremity|body part)';
const ANY_PART = new RegExp(String.raw`\b(?:${PART}|${SOME_PART})\b`, 'g');
const IS_PART = new RegExp(`^(?:${PART}|${SOME_PART}|part)$`);

export interface Loss {
  condition: Condition;
  /** The word for the part, where the entry has one. */
  part?: string;
  sentence: Sentence;
}

const SUBJECT = /\b(?!and\b|but\b)([a-z]+) (is|are|becomes?|hangs?|goes|was|has been|in(?= nonfunctional))\b/g;
const STATE =
  /\b(?:nonfunctional|(?<=\b(?:is|are|considered|now|permanently|and) )missing(?! (?:an?|the|some|its|one|two)\b)|(?<=\b(?:is|are|been) )(?:severed|amputated|lost|(?:cut|torn) off)(?=[.,;!]|$| at\b| and\b)|(?<=\b(?:is|are|hangs) )useless(?! for [a-z]{4}))/;
const OF_THE_PART = `(?:an? |one |your |the |one of your )?(?:left |right )?(${PART}|${SOME_PART})(?=[.,;!]|$| or | and )`;
const YOU_LOSE = new RegExp(`^(?:you (?:have )?)?(?:lose|lost|loss of|missing|severed|amputated) ${OF_THE_PART}`);
const ONLY_A_PIECE = /\b(?:part|piece|tip|bit|chunk|half|some|most|skin|feeling|hair|nail|top) (?:of|in|on|from)\b/;
const LATER = /\b(?:will|would|may|after|within|nearly|almost|feels?|seems?|looks?)\b/;

/** A part that is nonfunctional or missing now. */
export function lossIn(sentences: Sentence[], hasPlaceTable: boolean): Loss | undefined {
  const stated = statements(sentences);
  const losses = stated.flatMap((sentence, index) => {
    const earlier = () => stated.slice(0, index).map(({ words }) => words);
    const loss = stateIn(sentence, earlier, hasPlaceTable) ?? lostIn(sentence);
    return loss ? [loss] : [];
  });
  // The text is more exact than the name: a "Lost eye" may only be nonfunctional.
  return losses.find(({ sentence }) => sentence !== sentences[0]) ?? losses[0];
}

function lostIn(sentence: Sentence): Loss | undefined {
  const part = YOU_LOSE.exec(sentence.words)?.[1];
  if (!part || /voice|smell|taste|feet/.test(part) || LATER.test(sentence.words)) return undefined;
  // "An arm or a hand" is taken for the arm, as on the classic table.
  const limb = / or /.test(sentence.words) ? /\b(?:arm|leg)\b/.exec(sentence.words)?.[0] : undefined;
  return { condition: 'missing', part: limb ?? part, sentence };
}

function stateIn(sentence: Sentence, earlier: () => string[], hasPlaceTable: boolean): Loss | undefined {
  const { words } = sentence;
  const state = STATE.exec(words) ?? /^missing(?=\.?$)/.exec(words);
  if (!state) return undefined;
  const condition = /nonfunctional|useless/.test(state[0]) ? 'nonfunctional' : 'missing';
  const before = words.slice(0, state.index);
  const subject = [...words.slice(0, state.index + state[0].length).matchAll(SUBJECT)].at(-1);
  const claim = before.slice(subject?.index ?? 0);
  const isDelayed = /^ (?:after|within|in \S+ (?:day|hour))/.test(words.slice(state.index + state[0].length));
  if (NEGATION.test(claim) || LATER.test(claim) || isDelayed || ONLY_A_PIECE.test(before)) return undefined;

  const [, noun = '', verb] = subject ?? [];
  if (IS_PART.test(noun)) return { condition, part: verb === 'is' ? singular(noun) : noun, sentence };
  const startsWithIt = /^(?:it|they)\b/.test(words);
  if (subject && !/^(?:it|they|which)$/.test(noun)) return undefined;
  if (!subject && !startsWithIt && condition === 'missing' && before) return undefined;

  // "It", or no subject at all: the part is the last one named.
  const beside =
    new RegExp(`(${PART}) $`).exec(before.slice(-12)) ??
    new RegExp(`^nonfunctional (?:left |right )?(${PART})\\b`).exec(words.slice(state.index));
  const context = [...earlier().slice(-3), startsWithIt ? '' : before].join(' ');
  if (!beside && GEAR.test(context.slice(-80))) return undefined;
  const part = beside?.[1] ?? context.match(ANY_PART)?.at(-1);
  return part || hasPlaceTable ? { condition, part, sentence } : undefined;
}

const GEAR = /\b(?:your|the|an?) (?:weapon|shield|armou?r|item|focus|pack|gear|ring)\b/;

const singular = (part: string): string => (part === 'feet' ? 'foot' : part.replace(/s$/, ''));

const LOST_LATER = new RegExp(
  String.raw`\b(${PART}|${SOME_PART}) (?:is|are|will be|becomes?|must be) (?:permanently )?(?:lost|missing|amputated)|\blose ${OF_THE_PART}`,
);

/** The part that a deadline takes. Until then it is nonfunctional. */
export function lossAtDeadline(sentence: Sentence): Loss | undefined {
  const match = LOST_LATER.exec(sentence.words);
  return match ? { condition: 'nonfunctional', part: match[1] ?? match[2], sentence } : undefined;
}

/** Where a loss is, with its side if the entry gives only one. */
export function placeOfPart(part: string, sentences: Sentence[]): string | undefined {
  if (!new RegExp(`^${PART}$`).test(part)) return undefined;
  if (part === 'smell' || part === 'taste') return `sense of ${part}`;
  return singular(part) === part ? withSide(part, sentences) : `both ${part}`;
}

function withSide(part: string, sentences: Sentence[]): string {
  const sided = new RegExp(String.raw`\b(left|right)( or (?:left|right))? ${part}`, 'g');
  const mentions = sentences.flatMap(({ words }) => [...words.matchAll(sided)]);
  const sides = new Set(mentions.map(([, side, either]) => (either ? undefined : side)));
  const [side] = sides;
  return sides.size === 1 && side ? `${side} ${part}` : part;
}

/** Words that mean a place on the body and little else, unlike "back", "heart" or "sight". */
const PLAIN_PLACE =
  /\b(?:eye|ear|eardrum|nose|tongue|tooth|jaw|cheek|lip|face|scalp|skull|head|neck|throat|shoulder|collarbone|arm|forearm|elbow|wrist|hand|finger|thumb|chest|ribs?|lung|spine|gut|belly|hip|leg|thigh|knee|shin|ankle|foot|toe)\b/g;
const FIGURE_OF_SPEECH =
  /\b(?:third|mind's|evil|inner) eye|\b(?:upper|helping) hand|\b(?:of|in the|to|at|\d+[- ]foot)\b|\b(?:lose|lost) (?:your )?(?:face|head)/;

/** The place in a short name ("Broken nose"), or on a line of its own ("Location: left arm"). */
export function placeNamed(sentences: Sentence[]): string | undefined {
  const labelled = sentences
    .map(({ words }) => /^location: ((?:left |right )?[a-z]{3,12})\.?$/.exec(words)?.[1])
    .find(Boolean);
  if (labelled?.match(PLAIN_PLACE)) return labelled;
  const name = sentences[0]?.words ?? '';
  if (name.split(' ').length > 4 || FIGURE_OF_SPEECH.test(name)) return undefined;
  const places = name.match(PLAIN_PLACE) ?? [];
  const place =
    places.length === 1
      ? places[0]
      : /^(?:arm or hand|hand or arm|leg or foot|foot or leg)$/.test(name)
        ? /arm|leg/.exec(name)?.[0]
        : undefined;
  return place && withSide(place, sentences);
}
