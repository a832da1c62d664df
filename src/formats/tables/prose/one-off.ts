import { damageTypesIn } from '../../words/damage.ts';
import { readPlace } from '../../words/place.ts';
import type { ReadSentence } from './findings.ts';
import { pattern } from './pattern.ts';
import { NAMES_A_HURT } from './phrases/body.ts';

/** What a blow does there and then: a fall, a shove, a dropped weapon, more damage. */
const AT_ONCE = pattern`\b(?:prone|knocked|disarmed|push(?:ed)?|shoved|thrown|flung|drops?|damage|concentration)\b`;

/** All else that such a result may say. Any other word might tell of a wound, or of a weakness that stays. */
const PLAIN_WORDS = new Set(
  `a an the and also then immediately you your it its victim target creature character attacker's victim's is are be get
  gets fall falls land lose take takes deal deals suffer roll do not instead add them together twice as many times up to in
  of off with those down over back backwards away feet ft direction random choice what whatever anything holding hold held
  hand item items weapon weapons shield double triple maximum max normal extra additional die dice result possible`.split(
    /\s+/,
  ),
);

const isPlain = (word: string): boolean =>
  PLAIN_WORDS.has(word) || AT_ONCE.test(word) || /\d/.test(word) || damageTypesIn(word).length > 0;

/** Whether all that a result tells of is over at once, so that there is no injury to keep. */
export function isOneOff([name, ...rest]: ReadSentence[]): boolean {
  // In "Leg - Knocked down", the first half is only its group.
  const title = name?.words.toLowerCase().split(' - ').at(-1) ?? '';
  if (NAMES_A_HURT.test(title) || readPlace(title).part || /injur|wound/.test(title)) return false;
  const text = rest.filter(({ section }) => section !== 'aside');
  const told = (text.length ? text.map(({ words }) => words).join(' ') : title).toLowerCase();
  const isAllText = text.every(({ section, findings }) => section === 'text' && !findings.length);
  return isAllText && AT_ONCE.test(told) && (told.match(/[\w']+/g) ?? []).every(isPlain);
}
