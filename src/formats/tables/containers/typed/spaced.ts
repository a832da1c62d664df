import { tidy } from '../../../../engine/words.ts';
import { textsOf } from '../../blocks.ts';
import { couldHeadColumn, type Lines, MOST_TYPED_COLUMNS, rollIn, type Stretch } from './cuts.ts';
import { cellsOf, type Piece, piecesOf, splitAt, startsUnder } from './pieces.ts';

/** As much of a table as one page holds. Each page has its own spacing. */
interface Page {
  header?: Piece[];
  /** Where the words of its last row start. */
  margin?: number;
  lines: { at: number; pieces: Piece[]; startsRow: boolean }[];
}

const WIDEST = 400;
const MOST_BLANKS = 9;
/** A rule, or a page number. */
const NO_WORDS = /^[\s=-]*$|^\s{8,}\d{1,3}$/;

/** A table whose columns are lined up by spaces. */
export function spacedFrom(lines: Lines, top: number): Stretch | undefined {
  const header = headerIn(lines[top]);
  if (!header) return undefined;
  const pages = pagesFrom(lines, top, header);
  const body = pages.flatMap((page) => page.lines);
  const last = body.at(-1)?.at ?? top;
  if (!body.some(({ startsRow }) => startsRow)) return undefined;
  const isList = !fitsColumns(pages[0] as Page, header) || goesOnAsList(lines.slice(last + 1, last + 6), header);
  if (isList) return { cuts: [], last };

  const raised = piecesOf(lines[top - 1] ?? '');
  const isRaised = header.slice(2).some(({ start }) => start === raised[0]?.start);
  let starts: number[] = [];
  const cuts = pages.flatMap((page) => {
    const all = page.lines.map(({ pieces }) => pieces);
    const whole = all.filter(({ length }) => length === header.length);
    starts = page.header ? startsUnder(page.header, all) : (whole[0]?.map(({ start }) => start) ?? starts);
    // Gaps may part a row's cells without lining them up.
    const isRagged =
      page.lines.every(({ startsRow }) => startsRow) && new Set(whole.map((row) => row.at(-1)?.start)).size > 1;
    const own = page.lines.map(({ at, pieces, startsRow }) => {
      const isInOrder = startsRow && (pieces.length === header.length || (isRagged && pieces.length < header.length));
      return { at, startsRow, cells: isInOrder ? textsOf(pieces) : cellsOf(pieces, starts) };
    });
    if (page !== pages[0]) return own;
    const above = isRaised ? [{ at: top - 1, cells: cellsOf(raised, starts), startsRow: false }] : [];
    return [...above, { at: top, cells: textsOf(header), startsRow: false }, ...own];
  });
  return { cuts, last };
}

/** Whether its lines are a table's cells, and not a list's items with notes under them. */
function fitsColumns({ lines }: Page, header: Piece[]): boolean {
  const rows = lines.filter(({ startsRow }) => startsRow);
  const wrapped = lines.filter(({ startsRow }) => !startsRow).map(({ pieces }) => pieces);
  if (2 * rows.filter(({ pieces }) => pieces.length > header.length).length > rows.length) return false;
  const third = header[2]?.start;
  if (third === undefined) return wrapped.some(([first]) => /^\p{Ll}/u.test(first?.text ?? ''));
  return !wrapped.some(([first, next]) => first && !next && first.start < third - 6 && first.end > third + 3);
}

function headerIn(line = ''): Piece[] | undefined {
  if (line.length > WIDEST || !line.includes('  ') || /[|\t]/.test(line)) return undefined;
  // Dice that fill their column have only one space after them.
  const pieces = [...line.replace('\f', '').matchAll(/(?<=^| {2})\s?\d?d\d+ (?=\p{L})/gu)].reduce(
    (all, { 0: dice, index }) => splitAt(all, index + dice.length),
    piecesOf(line),
  );
  const isHeader = pieces.every(({ text }, column) => couldHeadColumn(text) && (column || text.length <= 12));
  // "Injuries  (d6)", or a Markdown heading.
  const isTitle = pieces.length < 3 && /^#| {2}\(?\d?d\d+\)?\s*$/.test(line.trimStart());
  return isHeader && !isTitle && pieces.length > 1 && pieces.length <= MOST_TYPED_COLUMNS ? pieces : undefined;
}

/** A roll stands apart from its words, unless it fills its column. */
const FIRST_CELL = /^\s*(\d+(?:[-–]| to )\d+(?= [\p{L}*])|\S+(?: \S+){0,2}(?= {2,}\S)) +/u;

const indentOf = (line: string): number => line.search(/\S/);

/** The lowest roll of the row that a line starts, if it starts one, and where its words begin. */
function rowIn(line: string, [corner]: Piece[]): { low?: number; margin: number } | undefined {
  if (indentOf(line) > (corner?.end ?? 0) + 1) return undefined;
  const [first = '', cell] = FIRST_CELL.exec(line) ?? [];
  const roll = rollIn(cell);
  return roll && { low: roll[0]?.[0], margin: first.length };
}

/** Whether more of it comes that isn't lined up: a wrapped line, a treatment, or rows under a subheading. */
function goesOnAsList(after: Lines, header: Piece[]): boolean {
  const nextTable = after.findIndex(headerIn);
  const own = nextTable < 0 ? after : after.slice(0, nextTable);
  return /^\s{0,3}(?:[\d\p{Ll}]|\p{L}+: )/u.test(own[0] ?? '') || own.some((line = '') => rowIn(line, header));
}

function pagesFrom(lines: Lines, top: number, header: Piece[]): Page[] {
  const pages: Page[] = [{ header, lines: [] }];
  const headings = new Set([tidy(lines[top - 1] ?? ''), tidy(lines[top] ?? '')]);
  const rolls = new Set<number | undefined>();
  for (let at = top + 1, last = top; at < Math.min(lines.length, last + MOST_BLANKS); at++) {
    const text = lines[at]?.replace('\f', '') ?? '';
    const isRepeat = rolls.size > 0 && /\p{L}/u.test(text) && headings.has(tidy(text));
    if ((isRepeat || lines[at]?.includes('\f')) && pages.at(-1)?.lines.length) pages.push({ lines: [] });
    const page = pages.at(-1) as Page;
    if (isRepeat) page.header ??= headerIn(text);
    if (isRepeat || NO_WORDS.test(text)) continue;
    if (text.length > WIDEST) break;

    const row = rowIn(text, page.header ?? header);
    const isAdjacent = at === last + 1;
    if (row) {
      // Rolls that start over under the same header are another table's.
      if (rolls.has(row.low) && page.header && !page.margin) return pages.slice(0, -1);
      rolls.add(row.low);
      page.margin = row.margin;
    } else if (rolls.size) {
      if (!isWrapped(text, page, isAdjacent)) break;
    } else if (isAdjacent && at <= top + 2 && !/^\s*\d/.test(text)) headings.add(tidy(text));
    else break;
    page.lines.push({ at, pieces: splitAt(piecesOf(text), row?.margin), startsRow: Boolean(row) });
    last = at;
  }
  return pages;
}

/** It stands under the words of the row above. After a gap, it must be in line with them. */
function isWrapped(text: string, { margin = 4, lines }: Page, isAdjacent: boolean): boolean {
  const above = lines.at(-1)?.pieces;
  const isInLine = isAdjacent || !above || above.some(({ start }) => start === indentOf(text));
  return isInLine && indentOf(text) >= margin - 1;
}
