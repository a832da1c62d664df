import { nameKey } from '../../engine/words.ts';
import { fileNameFor } from '../file-name.ts';
import type { TablePick } from '../find/tables.ts';

/** One table goes out with the place tables that it rolls on, so that it plays when it comes back. */
export async function exportTables({ set, table }: TablePick): Promise<{ name: string; data: Buffer }> {
  const wanted = new Set(table ? [table] : set.tables);
  for (const { results } of wanted) {
    const names = new Set(results.map(({ placeTable }) => placeTable && nameKey(placeTable)));
    for (const other of set.tables) if (names.has(nameKey(other.name))) wanted.add(other);
  }
  const name = table?.name ?? set.name;
  const { tablesFile } = await import('../../formats/tables/write.ts');
  const { extension, data } = await tablesFile({ name, tables: [...wanted] });
  return { name: fileNameFor(name, extension), data };
}
