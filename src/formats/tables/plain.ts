import { LIMITS } from '../../engine/limits.ts';
import type { Range } from '../../engine/tables/lookup.ts';
import { tidy } from '../../engine/words.ts';
import { checkResultCount, checkTableCount, type Draft, type DraftRow, type DraftTable } from './draft.ts';
import { splitEntry, trimJoiners } from './entry.ts';
import { fromMarkdown } from './markup.ts';
import { attachParagraphs, extend, type Line, noteSkipped, wordsOf } from './paragraphs.ts';
import { diceIn, looksLikeDate, parseRange, RANGE } from './ranges.ts';
import { QUANTITY, splitRunOn } from './run-on.ts';

/** Any bullet or bold, the roll, and what parts it from the words: `5-7 `, `1 -- `, `- **4.** `. */
const RESULT = new RegExp(
  String.raw`^(?:[>*•-] )?(\*\*|\x60|\(|\[)?(${RANGE})(?![-–]\d|${QUANTITY})[.:)\]]?(\*\*|\x60)?(?:(?<=[.:)\]])(?!\d)|(?=[ :–—-]))[ :.|=>–—-]*(?=\S)`,
  'i',
);

/** A result's line, and the lines that follow it up to the next. */
interface Block {
  row: DraftRow;
  after: Line[];
}

interface Section {
  heading: Line[];
  blocks: Block[];
}

/** A result a line, as typed in chat. Gives undefined when no line is one. */
export function readPlain(typed: Line[]): Draft | undefined {
  const isRunOn = typed.filter((line) => RESULT.test(tidy(line.text))).length < 2;
  const sections = sectionsIn(isRunOn ? typed.flatMap(splitRunOn) : typed);
  if (!sections.length) return undefined;
  const skipped: number[][] = [];
  const tables = sections.map((section) => tableOf(section, skipped));
  return { source: 'plain text', tables, notes: noteSkipped(skipped.flat()) };
}

function resultIn({ number, text }: Line): DraftRow | undefined {
  const where = `Line ${number}`;
  const line = tidy(text.trim().replaceAll('\t', ' | ').replace(/^#+ /, ''));
  const [firstWord = ''] = line.split(' ', 1);
  if (/^\d{1,2}-[a-z]{3}$|^\d+[/-]\d+[/-]\d+$/i.test(firstWord) && looksLikeDate(firstWord) && line !== firstWord) {
    return { where, roll: firstWord, name: line, text: '' };
  }
  const [start, opened, roll, closed] = RESULT.exec(line) ?? [];
  if (!start || !roll) return undefined;
  const stillBold = opened === '**' && !closed ? '**' : '';
  const entry = splitEntry(fromMarkdown(stillBold + line.slice(start.length), where));
  return entry.name ? { where, roll, ...entry } : undefined;
}

/** A new table starts where the rolls start over under a heading. Without one, they overlap. */
function sectionsIn(lines: Line[]): Section[] {
  const sections: Section[] = [];
  let loose: Line[] = [];
  let taken: Range[] = [];
  for (const line of lines) {
    const row = resultIn(line);
    if (!row) {
      loose.push(line);
      continue;
    }
    const [low, high] = parseRange(row.roll) ?? [0, 0];
    const startsOver = taken.some(([from, to]) => from <= high && low <= to);
    const heading = startsOver ? takeHeading(loose) : [];
    if (!sections.length || heading.length) {
      sections.push({ heading: sections.length ? heading : loose, blocks: [] });
      checkTableCount(sections.length);
      taken = [];
    }
    taken.push([low, high]);
    loose = [];
    const blocks = sections.at(-1)?.blocks ?? [];
    blocks.push({ row, after: loose });
    checkResultCount(blocks.length);
  }
  return sections;
}

const isTitle = (words: string): boolean => words.length <= LIMITS.name && !/\.$|^treatment\b/i.test(words);
/** "d20", "Roll 3d6:", "d20 Injury": dice and column headers, with no name among them. */
const isDiceLine = (words: string): boolean =>
  /^(?:(?:\d{0,3}d[\d%]{1,4}|roll|a|dice|injury|name|results?|effect)(?:[ :.,|()]+|$))+$/i.test(words.slice(0, 100));

/** Removes and returns the title, and any line of dice under it, that end these lines. */
function takeHeading(lines: Line[]): Line[] {
  let start = lines.length;
  for (let at = lines.length - 1; at >= 0; at--) {
    const words = wordsOf(lines[at] as Line);
    if (!/[\p{L}\d]/u.test(words)) continue;
    if (isDiceLine(words) || isTitle(words)) start = at;
    if (!isDiceLine(words)) break;
  }
  return lines.splice(start);
}

function tableOf({ heading, blocks }: Section, skipped: number[][]): DraftTable {
  const rows = blocks.map(({ row }) => row);
  for (const { row, after } of blocks.slice(0, -1)) {
    for (const line of after) row.text = extend(row.text, wordsOf(line));
  }
  const { row: last, after } = blocks.at(-1) as Block;
  const unclaimed = new Set(attachParagraphs(rows, after));
  // Lines right under the last result are its own, as they are for every other.
  for (const line of after) {
    const words = wordsOf(line);
    if (!words || !unclaimed.delete(line.number)) break;
    last.text = extend(last.text, words);
  }
  skipped.push([...unclaimed]);
  const above = heading.map(wordsOf).filter((words) => /[\p{L}\d]/u.test(words));
  const title = above.find((words) => isTitle(words) && !isDiceLine(words));
  // A sentence of introduction may have dice that aren't the table's.
  const dice = above
    .filter((words) => isTitle(words) || isDiceLine(words) || /\broll\b/i.test(words))
    .map(diceIn)
    .findLast(Boolean);
  return { name: title && withoutDice(title), dice, rows };
}

const withoutDice = (title: string): string =>
  trimJoiners(title.replace(/\(?(?:roll (?:an? )?)?\b\d{0,3}d[\d%]{1,4}\)?:?$/i, ''));
