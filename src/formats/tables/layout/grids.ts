import type { Range } from '../../../engine/tables/lookup.ts';
import { nameKey } from '../../../engine/words.ts';
import { BLANK, type Block, type Grid, type GridRow, textsOf } from '../blocks.ts';
import { diceIn, isRollHeader, parseRoll, repeatsRolls, spanOf } from '../ranges.ts';
import { isKindName } from './columns.ts';
import { cutRows, filledIn, hasRoll, isRoll, linesOf, textAt, withInnerTablesFolded } from './rows.ts';
import { MOST_COLUMNS, straightened } from './shapes.ts';
import { asTitle } from './titles.ts';

/** Headers of numbers that run in order, and still aren't rolls. */
const COUNTS =
  /\b(?:levels?|lvl|tier|rank|cr|dc|xp|cost|price|weight|days?|weeks?|years?|seasons?|sessions?|versions?|age|steps?|pages?|stage|exhaustion|wounds|injuries|fail(?:ure)?s|stacks|tokens)\b/i;
/** The rank of such a column, which is read only in a file that has nothing better. */
const DOUBTFUL = 0.5;

/** Finds the rolls in a grid by their contents, and cuts it into the tables and the lines of text that it holds. */
export const cutGrid = (grid: Grid, takesAny: boolean): Block[] =>
  sectionsOf(grid.rows).flatMap((rows) => cutSection({ ...grid, rows }, takesAny));

/** Tables stacked in one sheet each have their own columns. Each starts at a header under a blank row or a title. */
function sectionsOf(rows: GridRow[]): GridRow[][] {
  const sections: GridRow[][] = [];
  for (const [index, row] of rows.entries()) {
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const isStart = above && below && filledIn(above) < 2 && filledIn(row) > 1 && !hasRoll(row) && hasRoll(below);
    if (isStart || !above) sections.push([]);
    sections.at(-1)?.push(row);
  }
  return sections;
}

function cutSection(grid: Grid, takesAny: boolean): Block[] {
  const rows = straightened(grid.rows);
  const columns = columnsOf(rows);
  const [main] = columns.filter(({ rank }) => rank > (takesAny ? 0 : DOUBTFUL)).sort((a, b) => b.rank - a.rank);
  if (!main) {
    // The titles and notes that end a sheet's section are for what comes next.
    const end = rows.findLastIndex((row) => filledIn(row) > 1) + 1;
    const table = rows.slice(0, end).filter((row) => filledIn(row) > 1);
    const [above, below] = [rows.slice(0, end).filter((row) => filledIn(row) < 2), rows.slice(end)];
    return [...above.flatMap(linesOf), ...(end ? [{ ...grid, rows: table }] : []), ...below.flatMap(linesOf)];
  }

  const kinds = columns.filter(({ rank, header }) => rank > DOUBTFUL && isKindName(asTitle(header)));
  const areTogether = kinds.length > 1 && kinds.every(({ index }, at) => index - at === kinds[0]?.index);
  if (areTogether && kinds.includes(main)) return kinds.flatMap((kind) => cutKind(rows, kind, kinds));

  const sides = sideBySide(columns, main);
  // Columns to the left of the roll are repeated with it, or else belong to the first side alone.
  const starts = sides.map(({ index }, side) => {
    const start = index - (sides[0] as Column).index;
    return !side || columns[start]?.header === columns[0]?.header ? start : index;
  });
  const blocks = sides.flatMap(({ index }, side) => {
    const start = starts[side] as number;
    const slice = rows.map((row) => ({ ...row, cells: row.cells.slice(start, starts[side + 1]) }));
    return cutRows(withInnerTablesFolded(slice, index - start), index - start, grid.title);
  });
  const parts = blocks.filter((block) => block.kind === 'rolls');
  const all = parts.flatMap((part) => part.rows);
  const [first] = parts;
  if (!first || sides.length < 2 || parts.length > sides.length || repeatsRolls(all)) return blocks;
  return blocks.flatMap((block) => (block === first ? { ...first, rows: all } : block.kind === 'rolls' ? [] : block));
}

/** Where each kind of wound has its own column of rolls for the same results, it is a table of those that it has. */
function cutKind(rows: GridRow[], { index, header }: Column, kinds: Column[]): Block[] {
  const isKind = (at: number) => kinds.some((kind) => kind.index === at);
  const own = rows
    .filter((row) => isRoll(textAt(row, index)) || textAt(row, index) === header)
    .map((row) => ({ ...row, cells: [row.cells[index] ?? BLANK, ...row.cells.filter((_, at) => !isKind(at))] }));
  return cutRows(own, 0, header);
}

interface Column {
  index: number;
  header: string;
  ranges: Range[];
  /** How surely it holds rolls. At 0, it doesn't. */
  rank: number;
}

function columnsOf(all: GridRow[]): Column[] {
  const rows = all.filter(({ cells }) => textsOf(cells).length > 1 || isRollHeader(cells[0]?.text ?? ''));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  // Headers are above the first result. Dice further down are a duration or damage.
  const top = rows.findIndex((row, at) => hasRoll(row) && (at > 0 || !isRollHeader(textAt(row, 0))));
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => {
    const texts = rows.map((row) => textAt(row, index));
    const first = texts.findIndex(isRoll);
    const header = (top < 0 ? texts[0] : texts.slice(0, top).findLast(Boolean)) ?? '';
    const ranges = texts.flatMap((text) => parseRoll(text) ?? []);
    return { index, header, ranges, texts: texts.slice(first).filter(Boolean) };
  });
  // With no header to go by, rolls may run across the page: 1 and 2, then 3 and 4.
  const across = columns.flatMap(({ header, ranges }) => (header ? [] : ranges));
  return columns.map(({ texts, ...column }) => {
    const rank = rankOf(column.header, texts, column.ranges, column.header ? column.ranges : across);
    return { ...column, rank: width < 2 ? 0 : rank };
  });
}

function rankOf(header: string, texts: string[], ranges: Range[], among: Range[]): number {
  const hasDice = diceIn(header).length > 0;
  const isNamed = isRollHeader(header);
  // With no rolls under it, the header still shows what was meant, so that the refusal can name the row.
  if (!texts.some(isRoll)) return isNamed && hasDice ? 1 : 0;
  const [starts, ends] = [new Set(among.map(([low]) => low)), new Set(ranges.map(([, high]) => high))];
  const followed = [...ends].filter((high) => starts.has(high + 1)).length;
  // A page break can leave one row by itself.
  if (!header && among.length === 1 && texts.length === 1) return 1;
  const isSteps = ranges.length > 1 && ranges.every((range) => !range.every(Number.isFinite));
  const runsInOrder = (isSteps || 2 * followed >= Math.max(ends.size, 1)) && 2 * ranges.length >= texts.length;

  const hasSpans = ranges.some(([low, high]) => low < high);
  if (isNamed) return (hasDice ? 7 : 6) + Number(runsInOrder) * 2;
  if (!runsInOrder || (!hasDice && spanOf(ranges)[0] > 111)) return 0;
  if (!hasDice && COUNTS.test(header)) return DOUBTFUL;
  return hasDice ? 5 : 2 + Number(hasSpans) + Number(ends.size === ranges.length);
}

/** The columns of rolls that each have columns of results beside them. */
function sideBySide(columns: Column[], main: Column): Column[] {
  const taken = new Set(main.ranges.map(([low]) => low));
  const isAlike = ({ header, ranges, rank }: Column) =>
    header
      ? ranges.length > 0 && (nameKey(header) === nameKey(main.header) || (rank > 6 && main.rank > 6))
      : !main.header && rank > 0 && !ranges.some(([low]) => taken.has(low));
  const alike = columns.filter((column) => column === main || isAlike(column));
  const isSpaced = alike.every(
    ({ index }, at) => index + 1 < (alike[at + 1]?.index ?? columns.length + (alike[0]?.index ?? 0)),
  );
  return isSpaced ? alike : [main];
}
