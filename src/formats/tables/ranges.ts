import { type Formula, highest, lowest, parseFormula, showFormula } from '../../engine/dice.ts';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Range, showRange } from '../../engine/tables/lookup.ts';
import { figure, quoted, tidy } from '../../engine/words.ts';
import { DICE } from './draft.ts';

const THROUGH = String.raw` ?(?:--?|[‐-―−~]|\.\.|to|through) ?`;
const OR_MORE = String.raw` ?\+| (?:or|and) (?:more|higher|above|up|over)\b`;
const OR_LESS = String.raw` (?:or|and) (?:less|lower|below|under)\b`;

/** A range in running text, as a pattern to build others from. */
export const RANGE = String.raw`\d{1,6}(?:${THROUGH}\d{1,6}|${OR_MORE}|${OR_LESS})?`;

const WHOLE_RANGE = new RegExp(String.raw`^(\d{1,6})(?:${THROUGH}(\d{1,6})|(${OR_MORE})|(${OR_LESS})|\.0*)?$`, 'i');
const MONTH = String.raw`(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\p{L}{0,6}\.?`;
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./ ]{1,2}${MONTH}|${MONTH}[-/ ]\d|\d{1,4}[-./]\d{1,2}[-./]\d|\d{1,2}/\d{1,2}$|[34]\d{4}$)`,
  'iu',
);
const USUAL_FACES = [4, 6, 8, 10, 12, 20, 100];

/** An open end, as in `17+`, is infinite until the dice are known. */
export function parseRange(text: string): Range | undefined {
  // `'5-7` and `="5-7"` are how people keep a spreadsheet from making a date.
  const typed = tidy(text).replace(/^['’]|^="|"$/g, '');
  const [, first, last, orMore, orLess] = WHOLE_RANGE.exec(typed) ?? [];
  if (first === undefined) return undefined;
  if (last !== undefined) return [Number(first), face(last)];
  return [orLess ? -Infinity : face(first), orMore ? Infinity : face(first)];
}

/** Percentile dice show 100 as `00`. */
const face = (digits: string): number => (/^0{2,3}$/.test(digits) ? 10 ** digits.length : Number(digits));

export const looksLikeDate = (text: string): boolean => DATE.test(tidy(text));

export function readRange(text: string, where: string, dice?: Formula): Range {
  const range = parseRange(text);
  const isRollable = range && dice && range[0] <= highest(dice);
  if (!isRollable && looksLikeDate(text)) {
    refuse(
      `${where} has the roll ${quoted(text)}, which looks like a range that a spreadsheet turned into a date. ` +
        'Format the column as plain text and type it again, or write it like “5 to 7”.',
    );
  }
  if (!tidy(text)) refuse(`${where} has no roll. Give it one, like 4 or 5-7.`);
  return range ?? refuse(`${where} has the roll ${quoted(text)}, which isn't a range. Write it like 4, 5-7 or 17+.`);
}

/** A range as the schema writes it, with open ends closed by the dice. */
export function rollOf([low, high]: Range, dice: Formula): number | string {
  // The top face of a d10 reads 0, and a spreadsheet saves a d100's `00` as 0.
  const zeroIsTop = high === 0 && lowest(dice) === 1 && [10, 100].includes(highest(dice));
  if (zeroIsTop) return rollOf([low || highest(dice), highest(dice)], dice);
  const from = low === -Infinity ? Math.min(lowest(dice), high) : low;
  const to = high === Infinity ? Math.max(highest(dice), low) : high;
  return from === to ? from : showRange([from, to]);
}

const DICE_IN_TEXT = new RegExp(String.raw`(?<![\p{L}\d])${DICE}(?![\p{L}\d])`, 'iu');

/** The dice that a header or a title names: `Roll (d20)`. */
export const diceIn = (text: string): string | undefined => DICE_IN_TEXT.exec(text)?.[0];

export function readDice(text: string, table: string): Formula {
  const dice = parseFormula(tidy(text));
  if (dice && lowest(dice) >= 0 && highest(dice) > 0) return dice;
  return refuse(
    `${quoted(table)} is rolled with ${quoted(text)}, which isn't dice that can be used. ` +
      `Write them like d20 or 3d6, within the limit of ${LIMITS.dice} dice of ${figure(LIMITS.faces)} faces.`,
  );
}

/** The dice whose totals span these ranges: 1 to 20 is a d20, and 3 to 18 is 3d6. */
export function inferDice(ranges: Range[], table: string): Formula {
  const ends = ranges.flat();
  const known = ends.filter(Number.isFinite);
  const [low, high] = [ends.includes(-Infinity) ? 1 : Math.min(...known), Math.max(...known)];
  const fits = (top: number) => (ends.includes(Infinity) ? top >= high : top === high);
  const pooled = low <= 4 && USUAL_FACES.find((faces) => fits(low * faces));
  if (low && pooled) return { count: low, faces: pooled, plus: 0 };
  const dice = { count: 1, faces: low ? high : high + 1, plus: low ? 0 : -1 };
  if (high && parseFormula(showFormula(dice))) return dice;
  return refuse(
    `The rolls of ${quoted(table)} run from ${low} to ${high}, which fits no die within the limit of ` +
      `${figure(LIMITS.faces)} faces. Check the rolls, or state the dice.`,
  );
}
