import { parseRoll } from '../../ranges.ts';

/** A line that goes is left undefined, so that line numbers hold. */
export type Lines = (string | undefined)[];

/** A line of a table, cut into its columns. Each cell wraps by itself, so a row may have several. */
export interface Cut {
  at: number;
  cells: string[];
  startsRow: boolean;
}

/** What a search for a table went through, up to its last line. It has no cuts if that is better read as it stands. */
export interface Stretch {
  cuts: Cut[];
  last: number;
}

export const MOST_TYPED_COLUMNS = 12;

export const rollIn = (cell = '') => parseRoll(cell.replace(/[*\\]/g, ''));

/** Short, and no sentence. */
export const couldHeadColumn = (text: string): boolean =>
  text.length <= 40 && /^[*(\\]*(?:\d*\p{L}|[#%])/u.test(text) && !/[.,]$/.test(text);

/** Puts a pipe table in the place of these lines. */
export function writeRows({ cuts, last }: Stretch, lines: Lines): void {
  if (!cuts[0]) return;
  const widths: number[] = [];
  for (const { cells } of cuts)
    for (const [column, { length }] of cells.entries()) widths[column] = Math.max(widths[column] ?? 0, length);
  const rows: Cut[] = [];
  for (const [index, cut] of cuts.entries()) {
    if (cut.startsRow || !index) rows.push({ ...cut, cells: [] });
    const { cells } = rows.at(-1) as Cut;
    for (const [column, more] of cut.cells.entries()) {
      const [sofar = '', above = ''] = [cells[column], cuts[index - 1]?.cells[column]];
      cells[column] = sofar + (sofar && more && joinerInCell(above, more, widths[column] ?? 0)) + more;
    }
  }
  lines.fill(undefined, cuts[0].at, last + 1);
  for (const { at, cells } of rows) lines[at] = `| ${cells.join(' | ')} |`;
}

const INNER_ROW = /^\d[\d–-]{0,6}[.:)]? \p{Lu}/u;

/** A line was only wrapped if the next word might not have fitted on it. */
function joinerInCell(above: string, more: string, width: number): string {
  if (/\w[-–/]$/.test(above)) return '';
  if (INNER_ROW.test(more) && (above.endsWith(':') || INNER_ROW.test(above))) return '<br>';
  const isWrapped = !above || !/^\**\p{Lu}/u.test(more) || above.length + more.search(/ |$/) >= width / 2;
  return isWrapped && !/^\**\p{Lu}\p{Ll}+\**:/u.test(more) ? ' ' : '<br>';
}
