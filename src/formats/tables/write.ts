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
    Scalar(_, scalar) {
      // At the start of a line, a no-break space would be read back as a mistyped indent.
      if (String(scalar.value).includes('\u00a0')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity });
}
