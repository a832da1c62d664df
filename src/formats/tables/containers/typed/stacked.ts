import { tidy } from '../../../../engine/words.ts';
import { isRollHeader, leadsInto, spanOf } from '../../ranges.ts';
import { couldHeadColumn, type Lines, MOST_TYPED_COLUMNS, rollIn, type Stretch } from './cuts.ts';

/** How many lines one row may take. */
const REACH = 200;

/** Its words, and its first and last line. */
interface Cell {
  text: string;
  at: number;
  last: number;
}

type CellsFrom = (start: number, count: number) => Cell[];

/** A table with each cell on a line or a paragraph of its own, header and all, as a word processor saves it. */
export function stackedFrom(lines: Lines, top: number): Stretch | undefined {
  const corner = tidy(lines[top] ?? '').replace(/:$/, '');
  if (corner !== '#' && !isRollHeader(corner)) return undefined;
  const isSpaced = !lines[top + 1]?.trim() && !lines[top + 3]?.trim();
  const cellsFrom: CellsFrom = (start, count) => cellsIn(lines, start, count, isSpaced);

  const opening = cellsFrom(top, MOST_TYPED_COLUMNS + 1).filter(({ text }) => text);
  const width = opening.findIndex(({ text }) => rollIn(text));
  const header = opening.slice(0, width);
  if (width < 3 || !header.every(({ text }) => couldHeadColumn(text))) return undefined;
  const rows: Cell[][] = [];
  for (let roll = opening[width]; roll; ) {
    const { cells, next } = rowAt(roll, width, cellsFrom);
    rows.push(cells);
    roll = next;
  }

  const count = (fits: (length: number) => boolean) => rows.filter(({ length }) => fits(length)).length;
  // Some readers of PDFs give all of one column before the next. Such rolls are left with no results, to be refused.
  const isApart = 4 * count((length) => length < 3) > rows.length && count((length) => length > width) > 0;
  const isTable = isApart || 2 * count((length) => length === width) > rows.length + 1;
  const cuts = [header, ...rows].map((row) => {
    const texts = row.map(({ text }) => text);
    // Where a row has more or fewer lines than cells, there is no telling which they belong to.
    const whole = row.length === width ? texts : [texts[0] ?? '', texts.slice(1).join('<br>')];
    return { at: (row[0] as Cell).at, cells: isApart && row !== header ? whole.slice(0, 1) : whole, startsRow: true };
  });
  return { cuts: isTable ? cuts : [], last: rows.at(-1)?.at(-1)?.last ?? top };
}

/** A cell may hold a number too, so the next roll is looked for in its place first. */
function rowAt(roll: Cell, width: number, cellsFrom: CellsFrom): { cells: Cell[]; next?: Cell } {
  const own = spanOf(rollIn(roll.text) ?? []);
  const follows = ({ text }: Cell) => rollIn(text)?.some((range) => leadsInto(own, range));
  const near = cellsFrom(roll.at, width + 1);
  const inPlace = near.slice(width).find(({ text }) => rollIn(text));
  const far = inPlace && follows(inPlace) ? [] : cellsFrom(roll.at, 5 * width);
  const next = far.findIndex(follows);
  if (next < 0) return { cells: near.slice(0, width), next: inPlace };
  // A blank line may part the rows.
  const filled = far.slice(0, next).findLastIndex(({ text }) => text) + 1;
  return { cells: far.slice(0, Math.min(next, Math.max(filled, width))), next: far[next] };
}

/** Where the cells aren't spaced out, a blank line is a blank cell. */
function cellsIn(lines: Lines, start: number, count: number, isSpaced: boolean): Cell[] {
  const cells: Cell[] = [];
  for (let at = start; at < Math.min(lines.length, start + REACH) && cells.length <= count; at++) {
    const [text, above] = [tidy(lines[at] ?? ''), cells.at(-1)];
    if (isSpaced && text && above?.last === at - 1 && !rollIn(above.text) && !rollIn(text))
      [above.text, above.last] = [`${above.text} ${text}`, at];
    else if (text || !isSpaced) cells.push({ text, at, last: at });
  }
  return cells.slice(0, count);
}
