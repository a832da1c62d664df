import { type Loss, PART, singular } from './loss.ts';
import { anyOf, type Sentence } from './sentences.ts';

/** Where the injury is, if the entry plainly says. */
export const placeIn = (sentences: Sentence[], loss: Loss | undefined): string | undefined =>
  placeOfLoss(loss?.part ?? '', sentences) ?? labelledPlace(sentences) ?? placeInName(sentences);

const IS_NAMED_PART = new RegExp(`^${PART}$`);

function placeOfLoss(part: string, sentences: Sentence[]): string | undefined {
  if (!IS_NAMED_PART.test(part)) return undefined;
  if (part === 'smell' || part === 'taste') return `sense of ${part}`;
  return singular(part) === part ? withSide(part, sentences) : `both ${part}`;
}

/** Words that mean a place on the body and little else, unlike "back", "heart" or "sight". */
const PLAIN_PLACES = new Set(
  `eye ear eardrum nose tongue tooth jaw cheek lip face scalp skull head neck throat shoulder collarbone arm forearm
  elbow wrist hand finger thumb chest rib ribs lung spine gut belly hip leg thigh knee shin ankle foot toe`.split(
    /\s+/,
  ),
);
const placesIn = (words: string): string[] => words.split(/[^a-z'-]+/).filter((word) => PLAIN_PLACES.has(word));

/** "Location: left arm". */
function labelledPlace(sentences: Sentence[]): string | undefined {
  const labelled = sentences.map(({ words }) => /^location: ([a-z ]{3,30})\.?$/.exec(words)?.[1]).find(Boolean);
  return placesIn(labelled ?? '').length === 1 ? labelled : undefined;
}

const FIGURE_OF_SPEECH = anyOf(
  /\b(?:third|mind's|evil|inner) eye/,
  /\b(?:upper|helping) hand/,
  /\b(?:lose|lost) (?:your )?(?:face|head)/,
  /\b(?:of|in the)\b/,
);

/** "Arm or hand" is taken for the arm, as on the classic table. */
const EITHER = new Map([
  ['arm hand', 'arm'],
  ['foot leg', 'leg'],
]);

/** "Broken nose". A longer name is a sentence, and may mention a part in passing. */
function placeInName(sentences: Sentence[]): string | undefined {
  const name = sentences[0]?.words ?? '';
  if (name.split(' ').length > 4 || FIGURE_OF_SPEECH.test(name)) return undefined;
  const named = placesIn(name).sort().join(' ');
  const place = EITHER.get(named) ?? named;
  return PLAIN_PLACES.has(place) ? withSide(place, sentences) : undefined;
}

/** Adds the side if the entry gives only one. "Left or right" leaves it to chance. */
function withSide(part: string, sentences: Sentence[]): string {
  const text = sentences.map(({ words }) => words).join(' ');
  const mentions = [...text.matchAll(/\b(left|right)( or (?:left|right))? ([a-z]+)/g)];
  const ofPart = mentions.filter((mention) => mention[3]?.startsWith(part));
  const [side, ...others] = new Set(ofPart.map(([, side, either]) => (either ? undefined : side)));
  return side && !others.length ? `${side} ${part}` : part;
}
