import { BLANK, type GridRow, textsOf } from '../blocks.ts';
import { isRollHeader } from '../ranges.ts';
import { filledIn, hasRoll, isRoll, textAt } from './rows.ts';

export const MOST_COLUMNS = 100;

/** A grid in the usual shape: one row of headers, then a row for each result, with its roll in one cell. */
export const straightened = (rows: GridRow[]): GridRow[] =>
  withOneHeader(withEndsJoined(upright(withoutBlankColumns(rows))));

function withoutBlankColumns(rows: GridRow[]): GridRow[] {
  const used = new Set<number>();
  for (const { cells } of rows) for (const [index, { text }] of cells.entries()) if (text) used.add(index);
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, index) => used.has(index)) }));
}

/** Turns a table whose rolls run along its top row. */
function upright(rows: GridRow[]): GridRow[] {
  const [corner, ...top] = rows[0]?.cells.map(({ text }) => text) ?? [];
  const isSideways =
    top.length > 1 &&
    top.every(isRoll) &&
    isRollHeader(corner ?? '') &&
    !rows.slice(1).some((row) => isRoll(textAt(row, 0)));
  if (!isSideways || rows.length > MOST_COLUMNS) return rows;
  return [corner, ...top].map((_, at) => ({
    where: `Column ${at + 1}`,
    cells: rows.map(({ cells }) => cells[at] ?? BLANK),
  }));
}

const endHeader = (words: string) => new RegExp(`^(?:(?:roll|range)[ _]?)?(?:${words})(?:[ _]?(?:roll|range))?$`, 'i');
const ENDS = [endHeader('min|minimum|from|low|start'), endHeader('max|maximum|to|high|end')];

/** Makes one column of `Min` and `Max`, which may be a second row of the header. */
function withEndsJoined(rows: GridRow[]): GridRow[] {
  const endsIn = ({ cells }: GridRow) => ENDS.map((end) => cells.findIndex(({ text }) => end.test(text)));
  const header = rows.slice(0, 20).find((row) => !endsIn(row).includes(-1));
  if (!header) return rows;
  const [low = 0, high = 0] = endsIn(header);
  const isSecondRow = filledIn(header) === 2 && header !== rows[0];
  return rows.flatMap((row) => {
    if (isSecondRow && row === header) return [];
    const text = row === header ? 'Roll' : textsOf([low, high].map((at) => row.cells[at] ?? BLANK)).join(' to ');
    return { ...row, cells: row.cells.flatMap((cell, at) => (at === high ? [] : at === low ? { text } : cell)) };
  });
}

/** Of two rows of headers the lower is more exact, unless it is repeated under each of the upper's: "Fire", "Cold". */
function withOneHeader(rows: GridRow[]): GridRow[] {
  const top = rows.findIndex(hasRoll);
  const end = rows.findLastIndex((row, at) => at < top && filledIn(row));
  const [upper, lower, first] = [rows[end - 1], rows[end], rows[top]];
  if (!upper || !lower || !first || filledIn(upper) < 2 || filledIn(lower) < 2) return rows;
  const names = textsOf(lower.cells.slice(0, MOST_COLUMNS));
  const isRepeated = (name: string) => names.indexOf(name) < names.lastIndexOf(name);
  const isSideBySide = names.filter(isRepeated).some(isRollHeader);
  if (isSideBySide || !names.every((name) => /^[^.]{1,24}$/.test(name))) return rows;
  const columns = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, at) => ({
    over: textAt(upper, at),
    under: textAt(lower, at),
    isRolls: isRoll(textAt(first, at)),
  }));
  // A group's name spans its columns, so the upper row has a blank or a repeat.
  const hasSpan = columns.some(({ over, under }, at) => under && (!over || over === columns[at - 1]?.over));
  const isRollAbove = columns.some(({ over, under, isRolls }) => isRolls && !under && isRollHeader(over));
  if (!hasSpan || !(isRollAbove || columns.some(({ over, under }) => over && isRepeated(under)))) return rows;
  const cells = columns.map(({ over, under }) => ({ text: isRepeated(under) ? over || under : under || over }));
  return rows.toSpliced(end - 1, 2, { ...lower, cells });
}
