/** Each part of the body that the rules or the body map tell apart, and the words that name it. */
const WORDS = {
  finger: 'finger fingers fingertip thumb knuckle knuckles pinky pinkie',
  toe: 'toe toes',
  hand: 'hand hands palm wrist fist',
  foot: 'foot feet ankle heel sole instep',
  arm: 'arm arms forearm elbow bicep biceps',
  leg: 'leg legs thigh knee kneecap shin calf hamstring',
  face: 'face cheek cheekbone brow eyebrow eyelid forehead temple jaw chin lip lips mouth tooth teeth',
  eye: 'eye eyes sight',
  ear: 'ear ears eardrum earlobe hearing',
  nose: 'nose nostril smell',
  tongue: 'tongue taste',
  voice: 'voice larynx',
  head: 'head skull scalp brain hair',
  neck: 'neck throat nape',
  shoulder: 'shoulder shoulders collarbone',
  hip: 'hip hips pelvis buttock',
  back: 'back spine',
  chest: 'chest rib ribs breastbone sternum lung lungs heart torso',
  abdomen: 'abdomen belly stomach gut flank waist groin',
};

export type Part = keyof typeof WORDS;
export type Side = 'left' | 'right';

/** A location, as far as the rules can make it out. */
export interface Site {
  part: Part;
  side?: Side | 'both';
  /** Which finger or toe: an index into `DIGITS`. */
  digit?: number;
}

export const SIDES: readonly Side[] = ['left', 'right'];

export const DIGITS = {
  finger: ['thumb', 'index finger', 'middle finger', 'ring finger', 'little finger'],
  toe: ['big toe', 'second toe', 'middle toe', 'fourth toe', 'little toe'],
} as const;

const DIGIT_WORDS = [
  /\b(thumb|big)\b/,
  /\b(index|pointer|second)\b/,
  /\b(middle|third)\b/,
  /\b(ring|fourth)\b/,
  /\b(little|pink(y|ie)|fifth)\b/,
];

const PAIRED = new Set<Part>(['finger', 'toe', 'hand', 'foot', 'arm', 'leg', 'eye', 'ear', 'shoulder', 'hip']);
const ATTACHED_TO: Partial<Record<Part, Part>> = { finger: 'hand', hand: 'arm', toe: 'foot', foot: 'leg' };
const REMOVABLE = new Set<Part>(['finger', 'toe', 'hand', 'foot', 'arm', 'leg', 'ear', 'nose']);

const PARTS = Object.keys(WORDS) as Part[];
const RANK_OF_WORD = new Map(PARTS.flatMap((part, rank) => WORDS[part].split(' ').map((word) => [word, rank])));

export const isPaired = (part: Part): boolean => PAIRED.has(part);
export const isLimbOrAppendage = (part: Part): boolean => REMOVABLE.has(part);

export function sideIn(text: string): Site['side'] {
  return /\b(left|right|both)\b/.exec(text.toLowerCase())?.[1] as Site['side'];
}

/** Finds the site in free text. The smallest part named wins: "back of the left hand" is a hand. */
export function readSite(text: string): Site | undefined {
  const lower = text.toLowerCase();
  const ranks = lower.split(/[^a-z]+/).map((word) => RANK_OF_WORD.get(word) ?? PARTS.length);
  const part = PARTS[ranks.reduce((a, b) => Math.min(a, b))];
  if (!part) return undefined;
  const digit = part in DIGITS ? DIGIT_WORDS.findIndex((words) => words.test(lower)) : -1;
  return { part, side: sideIn(lower), digit: digit < 0 ? undefined : digit };
}

/** Whether losing `outer` takes `inner` with it: a leg holds its foot and toes. */
export function holds(outer: Site, inner: Site): boolean {
  const sameSide = outer.side === 'both' || (outer.side !== undefined && outer.side === inner.side);
  if (isPaired(outer.part) && !sameSide) return false;
  if (outer.part === inner.part) return !(outer.part in DIGITS) || (outer.digit ?? -1) === inner.digit;
  const parent = ATTACHED_TO[inner.part];
  return parent !== undefined && holds(outer, { part: parent, side: inner.side });
}

/** Whether a part is one that a body can be without. A gash may take a piece of a back, but never the back. */
export const canBeLost = (part: Part): boolean =>
  isLimbOrAppendage(part) || part === 'eye' || part === 'tongue' || part === 'voice';
