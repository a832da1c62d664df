import { Document, isScalar, visit } from 'yaml';
import type { TableSet } from '../../engine/tables/schema.ts';

/** These are short, and read best on one line. */
const INLINE = new Set<unknown>(['check', 'dose', 'magic', 'surgery', 'unless']);

/** A set as the YAML of `data/`, which `readTables` reads back equal. */
export function writeTables(set: TableSet): string {
  const document = new Document(set, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && INLINE.has(key.value)) Object.assign(value as object, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0 });
}
