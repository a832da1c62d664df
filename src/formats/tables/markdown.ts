import { refuse } from '../../engine/refusal.ts';
import { nameKey } from '../../engine/words.ts';
import { cellsOf, checkHeader, headerKey } from '../csv.ts';
import { type Column, columnOf, ROLL_COLUMNS, tablesInGrid } from './columns.ts';
import { checkResultCount, checkTableCount, type Draft, type DraftTable } from './draft.ts';
import { trimJoiners } from './entry.ts';
import { fromMarkdown } from './markup.ts';
import { attachParagraphs, type Line, noteSkipped, wordsOf } from './paragraphs.ts';

interface PipeTable {
  heading?: string;
  header: string[];
  columns: (Column | undefined)[];
  rows: Line[];
  /** The prose between this table and the next. */
  after: Line[];
}

/** Pipe tables, each named by the heading above it. Gives undefined when none has a roll column. */
export function readMarkdown(lines: Line[]): Draft | undefined {
  const found = pipeTablesIn(lines);
  if (!found.length) return undefined;
  const notes: string[] = [];
  const skipped: number[][] = [];
  const tables = new Map<string, DraftTable>();
  for (const pipeTable of found) {
    const read = tablesOf(pipeTable, notes);
    // A table that a page break cut in two is still under one heading.
    const whole = read.map((table) => {
      const key = nameKey(table.name ?? '');
      const earlier = tables.get(key);
      const joined = earlier ? { ...earlier, rows: [...earlier.rows, ...table.rows] } : table;
      checkResultCount(joined.rows.length, table.name);
      tables.set(key, joined);
      checkTableCount(tables.size);
      return joined.rows;
    });
    if (pipeTable.after.some(({ text }) => text.trim())) skipped.push(attachParagraphs(whole.flat(), pipeTable.after));
  }
  return { source: 'Markdown', tables: [...tables.values()], notes: [...notes, ...noteSkipped(skipped.flat())] };
}

function tablesOf({ heading, header, columns, rows }: PipeTable, notes: string[]): DraftTable[] {
  const cells = rows.map(({ number, text }) => {
    const row = splitRow(text);
    if (row.slice(header.length).some(Boolean)) {
      refuse(`Line ${number} has more cells than the header. Write a “|” inside a cell as “\\|”.`);
    }
    return { line: number, cells: cellsOf(row, columns) };
  });
  const headers = cellsOf(header, columns);
  return tablesInGrid({ headers, title: heading, rows: cells, unit: 'Line', readCell: fromMarkdown }, notes);
}

const isHeading = (text: string): boolean => /^(?:[ >]*#|\*\*[^*]{1,80}\*\*:?\s*$)/.test(text);
const isRule = (text: string): boolean => /^[\s|:=+>–—-]*$/.test(text);

/** Goes by lines, which a Markdown lexer would not number, and accepts a table typed without its row of dashes. */
function pipeTablesIn(lines: Line[]): PipeTable[] {
  const tables: PipeTable[] = [];
  let heading: Line | undefined;
  let lastProse: Line | undefined;
  for (const line of lines) {
    const table = tables.at(-1);
    const hasPipe = line.text.includes('|');
    const header = hasPipe && headerIn(line);
    if (header) {
      const title = heading ?? (lastProse && /^[^.]{1,64}$/.test(lastProse.text) ? lastProse : undefined);
      if (table && title) table.after = table.after.filter(({ number }) => number < title.number);
      tables.push({ ...header, heading: title ? trimJoiners(wordsOf(title)) : table?.heading, rows: [], after: [] });
      [heading, lastProse] = [undefined, undefined];
    } else if (isRule(line.text)) {
      table?.after.push({ ...line, text: '' });
    } else if (table && hasPipe && !lastProse) {
      table.rows.push(line);
    } else {
      table?.after.push(line);
      lastProse = line;
      if (isHeading(line.text)) heading = line;
    }
  }
  return tables;
}

function headerIn(line: Line): Pick<PipeTable, 'header' | 'columns'> | undefined {
  const header = splitRow(line.text).map((cell) => cell.replace(/[*`]|^_{1,2}|_{1,2}$/g, ''));
  const columns = header.map((cell) => columnOf(headerKey(cell)));
  // A result may be called "Roll", but a header holds no bare number.
  const isHeader =
    ROLL_COLUMNS.some((roll) => columns.includes(roll)) && !header.some((cell) => /^[\d–-]+$/.test(cell));
  if (!isHeader || header.length < 2) return undefined;
  checkHeader(header, columns, line.number);
  return { header, columns };
}

const splitRow = (text: string): string[] =>
  text
    .trim()
    .replace(/^[> ]*\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
