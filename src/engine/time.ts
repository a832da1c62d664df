import { type Formula, highest, lowest, parseFormula } from './dice.ts';
import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';
import { count, quoted } from './words.ts';

export const HOUR = 60;
export const DAY = 24 * HOUR;

export const MINUTES_IN = { minute: 1, hour: HOUR, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY };
export type ClockUnit = keyof typeof MINUTES_IN;

/** A length of time in a table's entry: `1d4 days`, `3 rounds`. */
export interface Span {
  amount: Formula;
  unit: ClockUnit | 'round';
}

const SPAN = /^(\S{1,16}) (round|minute|hour|day|week|month|year)s?$/;

export function parseSpan(text: string): Span | undefined {
  const [, dice = '', word] = SPAN.exec(text.trim().toLowerCase()) ?? [];
  const amount = parseFormula(dice);
  if (!amount || lowest(amount) < 0 || highest(amount) < 1) return undefined;
  const unit = word as Span['unit'];
  return highest(amount) * minutesIn(unit) <= LIMITS.spanMinutes ? { amount, unit } : undefined;
}

/** For text that a schema has already accepted. */
export function span(text: string): Span {
  const parsed = parseSpan(text);
  if (!parsed) throw new Error('unvalidated span');
  return parsed;
}

/** Rounds are too short for the clock. */
export const minutesIn = (unit: Span['unit']): number => (unit === 'round' ? 0 : MINUTES_IN[unit]);

const SPELLINGS: [RegExp, ClockUnit][] = [
  [/^(m|mins?|minutes?)$/, 'minute'],
  [/^(h|hrs?|hours?)$/, 'hour'],
  [/^(d|days?)$/, 'day'],
  [/^(w|wks?|weeks?)$/, 'week'],
  [/^(mos?|months?)$/, 'month'],
  [/^(y|yrs?|years?)$/, 'year'],
];

/** Minutes, from a duration as people type it: `3d`, `36 hours`, `1 week and 2 days`. */
export function readDuration(text: string): number {
  const unreadable = () => refuse(`${quoted(text)} isn't a length of time. Try 3d, 36 hours or 1 week 2 days.`);
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');
  // Otherwise 1d4 days would be a day and four days. 1d4h can only be a day and four hours.
  if (/\dd\d+(?![\d.hm])/.test(typed))
    refuse(`${quoted(text)} looks like dice. Roll them, and give the result, such as 3 days.`);
  const term = /(\d{1,9}(?:\.\d{1,4})?|an?\b)\s*([a-z]+)[\s,]*(?:and\s+)?/y;
  let minutes = 0;
  while (term.lastIndex < typed.length) {
    const [, amount, word = ''] = term.exec(typed) ?? unreadable();
    const [, unit] = SPELLINGS.find(([spelling]) => spelling.test(word)) ?? unreadable();
    minutes += (amount?.startsWith('a') ? 1 : Number(amount)) * MINUTES_IN[unit];
  }
  if (minutes > LIMITS.spanMinutes) refuse('At most 10 years can pass at once. Take it in shorter steps.');
  return Math.round(minutes) || unreadable();
}

export function showMinutes(minutes: number): string {
  const parts = [
    [Math.floor(minutes / DAY), 'day'],
    [Math.floor((minutes % DAY) / HOUR), 'hour'],
    [minutes % HOUR, 'minute'],
  ] as const;
  const said = parts.filter(([amount]) => amount).map(([amount, unit]) => count(amount, unit));
  return said.join(' ') || '0 minutes';
}
