import { delimitersOf, readGrid, topRows } from '../../csv.ts';
import type { Sheet } from '../../workbook.ts';
import type { Block, Grid } from '../blocks.ts';
import { faultIn } from '../draft.ts';
import { fromPlain, type Words } from '../markup.ts';
import { isRollHeader, looksLikeDate, parseRoll } from '../ranges.ts';
import { isWeightHeader, weightIn } from '../weights.ts';
import { fromHtml } from './html.ts';
import { fromMarkdown } from './markdown.ts';

/** A cell is plain text, unless it was copied out of a web page, a tabletop or a note. */
function fromCell(cell: string): Words {
  if (/<\/?(?:p|br|b|i|a|em|strong|span)\b/i.test(cell)) return fromHtml(cell);
  return /\*\*|\]\(|^\*\p{L}[^*]+\*/u.test(cell) ? fromMarkdown(cell) : fromPlain(cell);
}

/** Without the notes that a program puts above the header: `sep=;`, `# Exported: today`. */
const gridOf = (rows: string[][], sheet = ''): Grid => ({
  kind: 'grid',
  rows: rows.map((cells, index) => ({
    where: `Row ${index + 1}${sheet && ` of “${sheet}”`}`,
    cells: /^sep=.?$|^#[^:]*:/i.test(cells[0] ?? '') ? [] : cells.map(fromCell),
  })),
});

/** CSV or TSV. Gives undefined for other text, however many commas it has. */
export function csvBlocks(text: string): Block[] | undefined {
  const [best] = delimitersOf(text)
    .map((delimiter) => ({ delimiter, fit: fitOf(topRows(text, delimiter), delimiter) }))
    .sort((a, b) => b.fit - a.fit);
  // Tabs with a stray quote weren't saved by a spreadsheet, but copied from a page.
  const isCopied = best?.delimiter === '\t' && faultIn(() => readGrid(text, '\t'));
  return best?.fit && !isCopied ? [gridOf(readGrid(text, best.delimiter))] : undefined;
}

/** How many rows have a roll, or its header, in a cell of its own, if that is the way of the file. */
function fitOf(rows: string[][], delimiter: string): number {
  const hasOdds = rows.slice(0, 3).some((row) => row.some(isWeightHeader));
  const isRoll = (cell: string) =>
    parseRoll(cell) || looksLikeDate(cell) || isRollHeader(cell) || (hasOdds && weightIn(cell));
  const filled = rows.filter((row) => row.some((cell) => cell.trim()));
  const parted = filled.filter((row) => row.length > 1);
  // In `2, 12: Notched ear`, the comma is part of the roll.
  const isInRoll = ([first = '', next = '']: string[]) =>
    delimiter === ',' && parseRoll(first) && /^ ?\d+(?:[-–]\d+)?(?::| \D)/.test(next);
  const fitting = parted.filter((row) => row.some(isRoll) && !isInRoll(row) && !/^\s*\|/.test(row[0] ?? '')).length;
  // A row that was wrapped, as text from a page is, goes on in lower case.
  const isWrapped = filled.some(
    ([first = '', ...rest]) => delimiter === '\t' && !rest.length && /^\p{Ll}{2}.* /u.test(first),
  );
  // "When you fall, roll a d12:" is a sentence, and no header.
  const [header = []] = parted;
  const isSentence = /, /.test(header.join()) && (/[.:]\W*$/.test(header.join()) || 2 * parted.length < filled.length);
  const isHeaded = header.some(isRollHeader) && filled.indexOf(header) < 3 && !isSentence;
  return !isWrapped && (isHeaded || (fitting > 1 && 3 * fitting > filled.length)) ? fitting : 0;
}

/** A merged cell is repeated beside each roll that it spans. */
function unmerged({ rows, merges = [] }: Sheet): string[][] {
  const filled = rows.map((row) => [...row]);
  const reached: number[] = [];
  for (const { column, top, bottom } of merges.toSorted((a, b) => a.top - b.top)) {
    const text = rows[top]?.[column] ?? '';
    if (parseRoll(text) || top <= (reached[column] ?? -1)) continue;
    reached[column] = bottom;
    for (const row of filled.slice(top + 1, bottom + 1))
      if (row.slice(0, column).some((cell) => parseRoll(cell))) row[column] = text;
  }
  return filled;
}

/** A sheet's name is its heading, unless nobody changed it. */
export const workbookBlocks = (sheets: Sheet[]): Block[] =>
  sheets.flatMap((sheet): Block[] => {
    const { name } = sheet;
    const text = /^(?:sheet|tabelle|feuil|hoja|foglio|blad|planilha|лист)\w* ?\d+$/i.test(name) ? '' : name;
    return [{ kind: 'line', where: name, text, heading: 1 }, gridOf(unmerged(sheet), sheets.length > 1 ? name : '')];
  });
