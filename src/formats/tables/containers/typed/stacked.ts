import { tidy } from '../../../../engine/words.ts';
import { isRollHeader, leadsInto, spanOf } from '../../ranges.ts';
import { type Cut, isColumnName, type Lines, MOST_COLUMNS, rollIn } from './cuts.ts';

/** How many lines one row may take. */
const REACH = 200;

/** Its words, and its first and last line. */
interface Cell {
  text: string;
  at: number;
  end: number;
}

/** A table with each cell on a line or a paragraph of its own, header and all, as a word processor saves it. */
export function stackedFrom(lines: Lines, top: number): Cut[] | undefined {
  const corner = tidy(lines[top] ?? '');
  if (corner !== '#' && !isRollHeader(corner)) return undefined;
  const isSpaced = !lines[top + 1]?.trim();
  const cellsFrom = (start: number, count: number) => cellsIn(lines, start, count, isSpaced);

  const opening = cellsFrom(top, MOST_COLUMNS + 1);
  const width = opening.findIndex(({ text }) => rollIn(text));
  const header = opening.slice(0, width);
  if (width < 3 || !header.every(({ text }) => isColumnName(text))) return undefined;
  const rows: Cell[][] = [];
  for (let roll = opening[width]; roll; ) {
    // A cell may hold a number too, so the next roll is looked for in its place first.
    const own = spanOf(rollIn(roll.text) ?? []);
    const follows = ({ text }: Cell) => leadsInto(own, spanOf(rollIn(text) ?? []));
    const even = cellsFrom(roll.at, width + 1);
    const cells = even.slice(width).some(follows) ? even : cellsFrom(roll.at, 5 * width);
    const next = cells === even ? -1 : cells.findIndex(follows);
    rows.push(cells.slice(0, next < 0 ? width : next));
    roll = cells[next] ?? even.slice(width).find(({ text }) => rollIn(text));
  }

  const count = (fits: (length: number) => boolean) => rows.filter(({ length }) => fits(length)).length;
  // Some readers of PDFs give all of one column before the next. Such rolls are left with no results, to be refused.
  const isApart = 4 * count((length) => length < 3) > rows.length && count((length) => length > width) > 0;
  if (!isApart && 2 * count((length) => length === width) <= rows.length + 1) return undefined;
  return [header, ...rows].flatMap((row) => {
    const texts = row.map(({ text }) => text);
    // Where a row has more or fewer lines than cells, there is no telling which they belong to.
    const whole = row.length === width ? texts : [texts[0] ?? '', texts.slice(1).join('<br>')];
    const cells = isApart && row !== header ? whole.slice(0, 1) : whole;
    return [
      { at: (row[0] as Cell).at, cells, startsRow: true },
      { at: (row.at(-1) as Cell).end, cells: [], startsRow: false },
    ];
  });
}

/** Where the cells aren't spaced out, a blank line is a blank cell. */
function cellsIn(lines: Lines, start: number, count: number, isSpaced: boolean): Cell[] {
  const cells: Cell[] = [];
  for (let at = start; at < Math.min(lines.length, start + REACH) && cells.length <= count; at++) {
    const [text, last] = [tidy(lines[at] ?? ''), cells.at(-1)];
    if (isSpaced && text && last?.end === at - 1 && !rollIn(last.text) && !rollIn(text))
      [last.text, last.end] = [`${last.text} ${text}`, at];
    else if (text || !isSpaced) cells.push({ text, at, end: at });
  }
  return cells.slice(0, count);
}
