import { readRows } from '../csv.ts';
import { columnOf, NAME_COLUMNS, ROLL_COLUMNS, tablesInGrid } from './columns.ts';
import type { Draft } from './draft.ts';
import { fromCell } from './markup.ts';

/** CSV or TSV. Gives undefined when no header has a roll and something to name a result by. */
export function readSpreadsheet(text: string): Draft | undefined {
  for (const required of ROLL_COLUMNS.flatMap((roll) => NAME_COLUMNS.map((name) => [roll, name]))) {
    const rows = readRows(text, columnOf, required);
    if (!rows) continue;
    const notes: string[] = [];
    const tables = tablesInGrid({ ...rows, unit: 'Row', readCell: fromCell }, notes);
    return { source: 'CSV', name: rows.title, tables, notes };
  }
  return undefined;
}
