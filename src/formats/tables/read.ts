import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { gapsIn, injuryTables, showRange } from '../../engine/tables/lookup.ts';
import type { TableSet } from '../../engine/tables/schema.ts';
import { validateSet } from '../../engine/tables/validate.ts';
import { listed, quoted } from '../../engine/words.ts';
import { readJson } from '../json.ts';
import { decodeText } from '../text.ts';
import { isGzip, unzipped } from '../zip.ts';
import { assemble } from './assemble.ts';
import { parseData } from './data.ts';
import { asName, type Draft } from './draft.ts';
import { isRollTable, readFoundry } from './foundry.ts';
import { readMarkdown } from './markdown.ts';
import { readOwn } from './own.ts';
import { linesOf } from './paragraphs.ts';
import { readPlain } from './plain.ts';
import { readSpreadsheet } from './spreadsheet.ts';

export interface TablesRead {
  set: TableSet;
  /** "CSV", "Foundry", "Markdown", "plain text", "YAML" or "JSON". */
  source: string;
  /** Plain sentences for the preview: what was inferred, left out or left as text. */
  notes: string[];
}

/** Reads a file of injury tables in any known format, going by its content alone, or refuses with the row and cause. */
export function readTables(bytes: Buffer, fallbackName: string): TablesRead {
  const name = asName(fallbackName) || 'Imported';
  const notes: string[] = [];
  if (isGzip(bytes)) {
    // Only an export comes zipped. Any other format could grow, as it is read, past what an export can hold.
    return finish(readOwn([readJson(unzipped(bytes, LIMITS.unzippedTableBytes))], name, notes), 'JSON', notes);
  }
  const text = textOf(bytes);
  const data = parseData(text);
  if (data && !data.documents.some(isRollTable)) {
    return finish(readOwn(data.documents, name, notes), data.source, notes);
  }
  const draft = data ? readFoundry(data.documents) : readTyped(stripVTControlCharacters(text));
  return finish(assemble(draft, name, draft.notes), draft.source, draft.notes);
}

function textOf(bytes: Buffer): string {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0') || text.startsWith('%PDF')) {
    refuse("This isn't a text file. Save a spreadsheet as CSV, export a Foundry table as JSON, or paste the text.");
  }
  if (!text.trim()) refuse('This file is empty. Upload one with a table in it.');
  // Text copied from chat often comes in its code fence. The fence's line stays, so that line numbers hold.
  return text.replace(/^```[a-z]*[ \t]*$/gm, '');
}

function readTyped(text: string): Draft {
  const lines = linesOf(text);
  return (
    readSpreadsheet(text) ??
    readMarkdown(lines) ??
    readPlain(lines) ??
    refuse(
      'No table was found. Give a header row with a roll and a name, like “d20, Name, Effect”, ' +
        'or one result a line, like “5-7 Internal injury”.',
    )
  );
}

function finish(data: unknown, source: string, notes: string[]): TablesRead {
  const set = validateSet(data);
  return { set, source, notes: [...new Set([...notes, ...gapNotes(set)])] };
}

function gapNotes(set: TableSet): string[] {
  const givesInjuries = new Set(injuryTables(set));
  return set.tables.flatMap((table) => {
    const gaps = gapsIn(table).map(showRange);
    const outcome = givesInjuries.has(table) ? 'rolls as no injury' : 'gives no place';
    return gaps.length ? [`${quoted(table.name)} has a gap at ${listed(gaps, 'and', 20)}, which ${outcome}.`] : [];
  });
}
