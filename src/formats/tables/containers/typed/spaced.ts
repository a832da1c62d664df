import { tidy } from '../../../../engine/words.ts';
import { type Cut, isColumnName, type Lines, MOST_COLUMNS, rollIn } from './cuts.ts';

/** Words that wide gaps set off from the rest of their line. */
interface Piece {
  text: string;
  start: number;
  end: number;
}

/** As much of a table as one page holds. Each page has its own spacing. */
interface Page {
  header?: Piece[];
  /** Where the words of its last row start. */
  margin?: number;
  lines: { at: number; text: string; startsRow: boolean }[];
}

const WIDEST = 400;
const MOST_BLANKS = 9;
/** A rule, or a page number. */
const NO_WORDS = /^[\s=-]*$|^\s{8,}\d{1,3}$/;

/** A table whose columns are lined up by spaces. */
export function spacedFrom(lines: Lines, top: number): Cut[] | undefined {
  const header = headerIn(lines[top]);
  const pages = header && pagesFrom(lines, top, header);
  if (!pages?.[0]?.lines.some(({ startsRow }) => startsRow)) return undefined;
  let starts = startsOn(pages[0], []);
  const isRaised = indentOf(lines[top - 1] ?? '') >= (starts[2] ?? Infinity) - 1;
  const heading = (isRaised ? [top - 1, top] : [top]).map((at) => ({
    at,
    cells: cut(lines[at] as string, starts),
    startsRow: false,
  }));
  const body = pages.flatMap((page) => {
    starts = startsOn(page, starts);
    return page.lines.map(({ text, ...line }) => ({ ...line, cells: cut(text, starts) }));
  });
  return [...heading, ...body];
}

const piecesOf = (line: string): Piece[] =>
  [...line.replace('\f', '').matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));

const middleOf = ({ start, end }: Piece): number => (start + end) / 2;
const indentOf = (line: string): number => line.search(/\S/);

function headerIn(line = ''): Piece[] | undefined {
  if (line.length > WIDEST || !line.includes('  ') || /[|\t]/.test(line)) return undefined;
  // Dice that fill their column have only one space after them.
  const pieces = piecesOf(line).flatMap((piece) =>
    /^\d?d\d+ \p{L}/u.test(piece.text) ? split(piece, piece.start + piece.text.indexOf(' ') + 1) : piece,
  );
  const isHeader = pieces.length > 1 && pieces.length <= MOST_COLUMNS && pieces.every(({ text }) => isColumnName(text));
  return isHeader && (pieces[0] as Piece).text.length <= 12 ? pieces : undefined;
}

/** A roll stands apart from its words, unless it fills its column. */
const ROLL = /^\s*(\S+(?: \S+){0,2}(?= {2,}\S)|\d+[-–]\d+(?= \S)) +/;

const isRow = (line: string, [corner]: Piece[]): boolean =>
  indentOf(line) <= (corner?.end ?? 0) + 1 && Boolean(rollIn(ROLL.exec(line)?.[1]));

/** Nothing, if the rows have lines of other text between them: that is a list. */
function pagesFrom(lines: Lines, top: number, header: Piece[]): Page[] | undefined {
  const pages: Page[] = [{ header, lines: [] }];
  const headings = new Set([tidy(lines[top - 1] ?? ''), tidy(lines[top] ?? '')]);
  let hasRows = false;
  for (let at = top + 1, blanks = 0; at < lines.length && blanks < MOST_BLANKS; at++) {
    const text = lines[at]?.replace('\f', '') ?? '';
    const isRepeat = hasRows && /\p{L}/u.test(text) && headings.has(tidy(text));
    if ((isRepeat || lines[at]?.includes('\f')) && pages.at(-1)?.lines.length) pages.push({ lines: [] });
    const page = pages.at(-1) as Page;
    if (isRepeat) page.header ??= headerIn(text);
    blanks++;
    if (isRepeat || NO_WORDS.test(text)) continue;

    const startsRow = isRow(text, page.header ?? header);
    const above = page.lines.at(-1)?.text;
    const isInLine = blanks < 2 || !above || piecesOf(above).some(({ start }) => start === indentOf(text));
    const goesOn = hasRows ? indentOf(text) >= (page.margin ?? 4) - 1 && isInLine : at <= top + 2 && blanks < 2;
    if (text.length > WIDEST || !(startsRow || goesOn)) {
      const near = lines.slice(at, at + 4);
      return blanks < 2 && near.some((line = '') => isRow(line, header)) && !near.some(headerIn) ? undefined : pages;
    }
    if (startsRow) page.margin = ROLL.exec(text)?.[0].length;
    hasRows ||= startsRow;
    if (!hasRows) headings.add(tidy(text));
    page.lines.push({ at, text, startsRow });
    blanks = 0;
  }
  return pages;
}

/** A header may be centred, so each column starts where most of the words under it do. */
function startsOn({ header, lines }: Page, earlier: number[]): number[] {
  const rows = lines.map(({ text }) => piecesOf(text));
  if (!header) return rows.find(({ length }) => length === earlier.length)?.map(({ start }) => start) ?? earlier;
  const counts = new Map<number, number>();
  for (const { start } of rows.flat()) counts.set(start, (counts.get(start) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([start]) => start);
  return header.map((name, column) => {
    const left = header[column - 1];
    return left ? (commonest.find((start) => start > middleOf(left) && start <= middleOf(name)) ?? name.start) : 0;
  });
}

function cut(line: string, starts: number[]): string[] {
  const cells = starts.map(() => '');
  for (const piece of piecesOf(line).flatMap((one) => parted(one, starts))) {
    const column = starts.findLastIndex((start) => start <= middleOf(piece));
    cells[Math.max(column, 0)] += ` ${piece.text}`;
  }
  return cells.map(tidy);
}

/** A cell that fills its column has only one space after it, at about the place where the next starts. */
function parted(piece: Piece, starts: number[]): Piece[] {
  const { text, start, end } = piece;
  const next = starts.find((one) => one > start + 3 && one < end - 3) ?? Number.NaN;
  const words = [0, -1, 1, -2, 2, -3, 3].map((off) => next + off).filter((one) => text[one - start - 1] === ' ');
  const at = words.find((one) => one === next || /\P{Ll}/u.test(text.charAt(one - start))) ?? words[0];
  if (at === undefined) return [piece];
  const [first, rest] = split(piece, at);
  return [first, ...parted(rest, starts)];
}

const split = ({ text, start, end }: Piece, at: number): [Piece, Piece] => [
  { text: text.slice(0, at - start - 1), start, end: at - 1 },
  { text: text.slice(at - start), start: at, end },
];
