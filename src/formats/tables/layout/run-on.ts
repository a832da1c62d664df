import type { Range } from '../../../engine/tables/lookup.ts';
import type { Line, RollRow } from '../blocks.ts';
import { pattern } from '../prose/pattern.ts';
import { KIND, SKILL } from '../prose/targets.ts';
import { lastDiceIn, leadsInto, parseRoll, RANGE, rangesIn } from '../ranges.ts';

/** What follows a number that counts something, and so isn't a roll. */
export const QUANTITY = String.raw` (?:(?:round|turn|minute|hour|day|week|month|year|level|point)s?|feet|ft|hp|hit points?|damage)\b`;

const NUMBER = new RegExp(
  String.raw`(?<=^|[ ,;])(?<!\b(?:DC|by|of|to|at|level) )(${RANGE})(?!${QUANTITY})(?=[.:)]? |-|[–—])`,
  'gi',
);

/**
 * Breaks up a table that was pasted as one line: `d6 1 Gash 2-4 Cut 5-6 Bruise`. Results have numbers of their own,
 * so a number starts a result when it is the next roll, or when the next roll never comes and a capital follows.
 */
export function splitRunOn(line: Line): Line[] {
  const { text } = line;
  const numbers = [...text.matchAll(NUMBER)].map(({ 0: roll, index }) => {
    const [low, high] = parseRoll(roll)?.[0] ?? [0, 0];
    return { index, low, high, isCapitalised: /^[ .:)–—-]+\p{Lu}/u.test(text.slice(index + roll.length, index + 32)) };
  });
  const [first] = numbers;
  const dice = lastDiceIn(text.slice(0, first?.index));
  if (!first || (first.index && !dice)) return [line];

  const lastSeen = new Map(numbers.map(({ low, index }) => [low, index]));
  const starts: number[] = [];
  let next = dice ? dice.lowest : first.low;
  for (const { index, low, high, isCapitalised } of numbers) {
    if (dice && next > dice.highest) break;
    const standsIn = isCapitalised && (lastSeen.get(next) ?? -1) < index;
    if (low !== next && !standsIn) continue;
    starts.push(index);
    next = high + 1;
  }
  const pieces = [0, ...starts].map((start, at) => text.slice(start, starts[at]).replace(/[,;|] $/, ''));
  return pieces.filter(Boolean).map((piece) => ({ ...line, text: piece.trim(), lead: undefined }));
}

/** Words that start the sentence of an effect. */
const OPENER = `(?:${[
  'Your?|The|Th?is|It|An?|All|Any|One(?= of| or)|No|If|When(?:ever)?|(?:Disa|A)dvantage|Speed|Move(?:ment)?',
  "Can(?:not|['’]t)?|Must|Unable|Roll|Make|Take|Gain|Lose|Suffer|Reduce|Heals?|Die",
].join('|')})`;
const RUN_IN_NAME = new RegExp(
  String.raw`^(?!${OPENER} (?!an? \p{L}+ \p{Lu}))\p{Lu}[\p{L}'’,/ ]{1,40}?(?= (?:${OPENER} \p{Ll}|[-+−–]\d))`,
  'u',
);

/** Under a header that has a column for each, any word that starts a sentence will do. */
const NAME_IN_COLUMN = new RegExp(
  String.raw`^\p{Lu}[\p{L}'’,/*() -]{1,40}?(?<! (?:an?|or|the|of|and|your|for|by|to|in|on|with))(?= (?:${OPENER} [\p{Ll}\d]|DC|[-+−–]?\d|\p{Lu}\p{Ll}+ (?!(?:or|of|in|to|and) )\(?\p{Ll}))`,
  'u',
);

/** "Stealth -2", "While mounted -2 to hit". */
const STARTS_A_RULE = pattern`^(?:in|on|at|while|during|after|until|against) |(?:${SKILL}|${KIND}|speed|movement)$`;

/** Text copied from a PDF has only a space between a name and its effect: `Cut brow You can't see`. Most rows must show it. */
export function withNamesSetOff(rows: RollRow[], hasColumns: boolean): RollRow[] {
  const nameIn = (text = '') => (hasColumns ? NAME_IN_COLUMN : RUN_IN_NAME).exec(text)?.[0];
  const names = rows
    .map(({ cells: [cell] }) => (cell?.lead ? undefined : nameIn(cell?.text)))
    .map((name) => (name && STARTS_A_RULE.test(name) ? undefined : name));
  if (rows.length < 3 || (hasColumns ? 3 : 2) * names.filter(Boolean).length <= rows.length) return rows;
  return rows.map((row, at) =>
    names[at] ? { ...row, cells: row.cells.map((cell) => ({ ...cell, lead: names[at] })) } : row,
  );
}

const SECOND_COLUMN = new RegExp(String.raw`(?<=\p{L}[.)]?) (?:\| )?(${RANGE})[.:]? (?:\| )?(?=\p{Lu})`, 'u');

/** Parts two columns of a page that were pasted side by side: `1 Gash 4 Cut`, then `2 Nick 5 Bruise`. */
export function splitSideBySide(rows: RollRow[]): RollRow[] {
  const halves = rows.map((row) => ({ row, parts: row.cells[0]?.text.split(SECOND_COLUMN) ?? [] }));
  const paired = halves.filter(({ parts }) => parts.length === 3);
  const right = paired.map(({ row, parts: [, roll = '', text = ''] }) => ({ ...row, roll, cells: [{ text }] }));
  const ranges = rangesIn([...rows, ...right]).sort(([a], [b]) => a - b);
  const isOneRun = ranges.every((range, at) => !at || leadsInto(ranges[at - 1] as Range, range));
  if (paired.length < 2 || !isOneRun) return rows;
  const left = halves.map(({ row, parts: [text = '', ...rest] }) =>
    rest.length === 2 ? { ...row, cells: [{ text }] } : row,
  );
  return [...left, ...right];
}
