import { parseFormula, showFormula } from '../../../engine/dice.ts';
import { parseSpan } from '../../../engine/time.ts';
import { DICE } from '../draft.ts';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const UNITS: Record<string, string> = { turn: 'round', min: 'minute', hr: 'hour' };

/** A length of time in prose, as a pattern with one group. */
export const SPAN = String.raw`((?:\[\[${DICE}\]\]|${DICE}|\d{1,4}|an?|${NUMBERS.join('|')}) ?(?:round|turn|minute|min|hour|hr|day|week|month|year)s?)\b`;

const PARTS = /^(.{1,24}?) ?(round|turn|minute|min|hour|hr|day|week|month|year)s?$/;

/** What `SPAN` matched, as the schema writes it: `[[1d4]] turns` is `1d4 rounds`. */
export function spanOf(phrase: string | undefined): string | undefined {
  const [, typed = '', unit = ''] = PARTS.exec(phrase ?? '') ?? [];
  const spelt = /^an?$/.test(typed) ? 1 : NUMBERS.indexOf(typed) + 1;
  const formula = parseFormula(spelt ? String(spelt) : typed.replace(/[[\]]/g, ''));
  if (!formula) return undefined;
  const amount = showFormula(formula);
  const span = `${amount} ${UNITS[unit] ?? unit}${amount === '1' ? '' : 's'}`;
  return parseSpan(span) && span;
}

export const isInRounds = (span: string): boolean => parseSpan(span)?.unit === 'round';

/** The engine shares a roll between the text and a duration only when both name the same unit. */
export const withEngineUnits = (text: string): string =>
  text.replace(/\]\] ?(turn|min|hr)(s?)\b/gi, (_, unit: string, plural) => `]] ${UNITS[unit.toLowerCase()]}${plural}`);
