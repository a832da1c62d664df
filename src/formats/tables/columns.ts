import { capitalise, listed, nameKey, quoted } from '../../engine/words.ts';
import type { Cells, Rows } from '../csv.ts';
import { asName, checkResultCount, checkTableCount, type DraftRow, type DraftTable } from './draft.ts';
import { joinLines, splitEntry, trimJoiners } from './entry.ts';
import type { Words } from './markup.ts';
import { diceIn, looksLikeDate, parseRange } from './ranges.ts';

const HEADERS = {
  roll: /^(?:(?:die |dice )?rolls?|range|roll range|(?:roll )?\(?\d{0,3}d(?:\d{1,4}|%)(?: ?[+-] ?\d{1,4})?\)?(?: roll| result)?)$/,
  dice: /^(?:dice|die|formula)$/,
  name: /^(?:name|(?:lingering )?(?:injury|injuries|wound)(?: name)?)$/,
  result: /^(?:results?|outcome)$/,
  effect: /^effects?$/,
  description: /^(?:description|details|text)$/,
  location: /^(?:location|place|body part|limb)$/,
  duration: /^duration$/,
  deadline: /^deadline$/,
  treatment: /^(?:treatments?|cure|healing|recovery)$/,
  table: /^(?:table|table name)$/,
  damage: /^damage ?type$/,
};

type Known = keyof typeof HEADERS;
export type Column = Known | `other ${string}`;

const KNOWN = Object.keys(HEADERS) as Known[];
export const ROLL_COLUMNS = ['roll', 'dice'] as const;
/** A result takes its name from the first of these that the file has. */
export const NAME_COLUMNS = ['name', 'result', 'effect', 'description', 'location'] as const;
const TEXT_COLUMNS = ['result', 'description', 'effect'] as const;
const LABELLED_COLUMNS = ['location', 'duration', 'deadline', 'treatment'] as const;

export function columnOf(header: string): Column | undefined {
  if (!header) return undefined;
  const bare = header.replace(/:$/, '');
  return KNOWN.find((column) => HEADERS[column].test(bare)) ?? `other ${header}`;
}

/** Which of a file's columns plays which part. */
interface Layout {
  roll: Column;
  name: Column;
  text: Column[];
  unread: Column[];
}

function layoutOf(headers: Cells<Column>): Layout {
  const others = (Object.keys(headers) as Column[]).filter((column) => column.startsWith('other '));
  const name = NAME_COLUMNS.find((column) => headers[column]) ?? others.shift() ?? 'name';
  const text = TEXT_COLUMNS.filter((column) => headers[column] && column !== name);
  // With no column that is plainly the effect, one under another header ("While it lasts") is taken for it.
  return { roll: headers.roll ? 'roll' : 'dice', name, text: text.length ? text : others.splice(0, 1), unread: others };
}

export interface Grid extends Rows<Column> {
  /** What the source calls a row. */
  unit: 'Row' | 'Line';
  readCell: (cell: string, where: string) => Words;
}

/** The tables in a grid of cells: one, unless a column names several. */
export function tablesInGrid(grid: Grid, notes: string[]): DraftTable[] {
  const layout = layoutOf(grid.headers);
  const tables = new Map<string, DraftTable>();
  const asides: string[] = [];
  let name = asName(grid.title);
  for (const { line, cells } of grid.rows) {
    // A blank cell continues the table above, as merged cells are saved.
    name = trimJoiners(asName(cells.table ?? cells.damage ?? name));
    const row = rowOf(cells, `${grid.unit} ${line}`, layout, grid);
    if (!row.name) {
      const isAside = row.roll && !parseRange(row.roll) && !looksLikeDate(row.roll);
      if (isAside) asides.push(String(line));
      if (!looksLikeDate(row.roll)) continue;
    }
    const key = nameKey(name);
    const table = tables.get(key) ?? { name, dice: statedDice(grid, cells), rows: [] };
    tables.set(key, table);
    checkTableCount(tables.size);
    table.rows.push(row);
    checkResultCount(table.rows.length, name);
  }
  const unread = layout.unread.map((column) => quoted(grid.headers[column] ?? ''));
  if (unread.length) notes.push(`Columns that weren't read: ${listed(unread)}.`);
  if (asides.length) notes.push(`${grid.unit}s skipped for having no roll and no result: ${listed(asides)}.`);
  return [...tables.values()];
}

const statedDice = ({ headers, title = '' }: Grid, cells: Cells<Column>): string | undefined =>
  (headers.roll && cells.dice) || (diceIn(headers.roll ?? '') ?? diceIn(title));

function rowOf(cells: Cells<Column>, where: string, layout: Layout, { readCell }: Grid): DraftRow {
  const read = (column: Column) => {
    const cell = cells[column] ?? '';
    return /^[-–—]*$/.test(cell) ? { text: '' } : readCell(cell, where);
  };
  const labelled = LABELLED_COLUMNS.filter((column) => column !== layout.name).map((column) => {
    const { text } = read(column);
    return !text || text.toLowerCase().startsWith(`${column}:`) ? text : `${capitalise(column)}: ${text}`;
  });
  const named = read(layout.name);
  const text = joinLines(...layout.text.map((column) => read(column).text));
  const isBareName = named.text && layout.text.length;
  const entry = isBareName ? { name: named.text, text } : splitEntry({ ...named, text: joinLines(named.text, text) });
  return { where, roll: read(layout.roll).text, name: entry.name, text: joinLines(entry.text, ...labelled) };
}
