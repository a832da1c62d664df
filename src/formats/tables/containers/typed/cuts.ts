import { parseRoll } from '../../ranges.ts';

/** A line that goes is left undefined, so that line numbers hold. */
export type Lines = (string | undefined)[];

/** A line of a table, cut into its columns. Each cell wraps by itself, so a row may have several. */
export interface Cut {
  at: number;
  cells: string[];
  startsRow: boolean;
}

export const MOST_COLUMNS = 12;

export const rollIn = (cell = '') => parseRoll(cell.replace(/[*\\]/g, ''));

/** Short, and no sentence. */
export const isColumnName = (text: string): boolean =>
  text.length <= 40 && /^[*(\\]*(?:\d*\p{L}|[#%])/u.test(text) && !/[.:,]$/.test(text);

/** Puts a pipe table in the place of these lines. */
export function writeRows(cuts: Cut[], lines: Lines): void {
  const widths: number[] = [];
  for (const { cells } of cuts)
    for (const [column, { length }] of cells.entries()) widths[column] = Math.max(widths[column] ?? 0, length);
  const rows: Cut[] = [];
  for (const [index, cut] of cuts.entries()) {
    if (cut.startsRow || !index) rows.push({ ...cut, cells: [] });
    const { cells } = rows.at(-1) as Cut;
    for (const [column, more] of cut.cells.entries()) {
      const [sofar = '', above = ''] = [cells[column], cuts[index - 1]?.cells[column]];
      cells[column] = sofar + (sofar && more && joinerOf(above, more, widths[column] ?? 0)) + more;
    }
  }
  lines.fill(undefined, cuts[0]?.at, (cuts.at(-1)?.at ?? -1) + 1);
  for (const { at, cells } of rows) lines[at] = `| ${cells.join(' | ')} |`;
}

/** A line was only wrapped if the next word might not have fitted on it. */
function joinerOf(above: string, more: string, width: number): string {
  if (/\w[-–/]$/.test(above)) return '';
  const isWrapped = !above || !/^\**\p{Lu}/u.test(more) || above.length + more.search(/ |$/) >= width / 2;
  return isWrapped && !/^\**\p{Lu}\p{Ll}+\**:/u.test(more) ? ' ' : '<br>';
}
