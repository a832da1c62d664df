import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { diceOf, gapsIn, injuryTables, rowsOf, showRange } from '../../engine/tables/lookup.ts';
import type { TableSet } from '../../engine/tables/schema.ts';
import { validateSet } from '../../engine/tables/validate.ts';
import { listed, quoted } from '../../engine/words.ts';
import { readJson } from '../json.ts';
import { decodeText } from '../text.ts';
import type { Opened } from '../workbook.ts';
import { isGzip, unzipped } from '../zip.ts';
import { assemble } from './assemble.ts';
import type { Block } from './blocks.ts';
import { htmlBlocks, isHtml } from './containers/html.ts';
import { jsonBlocks } from './containers/json.ts';
import { markdownBlocks } from './containers/markdown.ts';
import { roll20Commands } from './containers/roll20.ts';
import { csvBlocks, workbookBlocks } from './containers/spreadsheet.ts';
import { isWiki, wikiAsMarkdown } from './containers/wiki.ts';
import { parseData } from './data.ts';
import { asName } from './draft.ts';
import { readLayout } from './layout/tables.ts';
import { isOwn, readOwn } from './own.ts';
import { unrelatedTables } from './unrelated.ts';

export interface TablesRead {
  set: TableSet;
  /** What it was read as: "CSV", "Foundry", "plain text"… */
  source: string;
  /** Plain sentences for the preview: what was inferred, left out or left as text. */
  notes: string[];
  /** By table and result, the sentences that look like rules and were left as text. */
  unread?: string[][][];
  /** The tables that are unticked, by index. */
  leftOut?: number[];
}

/** Reads a file of injury tables in any known format, going by its content alone, or refuses with the row and cause. */
export function readTables(file: Opened, fallbackName: string): TablesRead {
  const name = asName(fallbackName) || 'Imported';
  const notes: string[] = [];
  const fromBlocks = (source: string, blocks: Block[]) => {
    const draft = readLayout(blocks);
    notes.push(...draft.notes);
    const { set, unread } = assemble(draft, name, notes);
    return { ...withUnrelatedUnticked(finish(set, source, notes)), unread };
  };
  if (Array.isArray(file)) return fromBlocks('a workbook', workbookBlocks(file));
  if (isGzip(file)) {
    // Only an export comes zipped. Any other format could grow, as it is read, past what an export can hold.
    return finish(readOwn([readJson(unzipped(file, LIMITS.unzippedTableBytes))], name, notes), 'JSON', notes);
  }
  const text = textOf(file);
  const data = parseData(text);
  if (!data) return fromBlocks(...textBlocks(stripVTControlCharacters(text), notes));
  const other = data.documents.some(isOwn) ? undefined : jsonBlocks(data.documents, notes);
  if (other?.source || other?.blocks.some(({ kind }) => kind !== 'line'))
    return fromBlocks(other.source ?? data.source, other.blocks);
  return finish(readOwn(data.documents, name, notes), data.source, notes);
}

function textOf(bytes: Buffer): string {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0') || text.startsWith('%PDF')) {
    refuse(
      "This isn't a text file. Save a spreadsheet as .xlsx or CSV, export a Foundry table as JSON, or paste the text.",
    );
  }
  if (!text.trim()) refuse('This file is empty. Upload one with a table in it.');
  // Text copied from chat often comes in its code fence. The fence's line stays, so that line numbers hold.
  return text.replace(/^```[a-z]*[ \t]*$/gm, '');
}

const CODE = /[{[]$|^[}\])]+[,;]?$|['"}\]],$|\);$/;

function textBlocks(text: string, notes: string[]): [source: string, blocks: Block[]] {
  if (/^[ \t]*\\begin\{\w*tab/im.test(text)) refuse('This is LaTeX source. Paste the table from its PDF instead.');
  const weighted = roll20Commands(text, notes);
  if (weighted) return ['Roll20', weighted];
  // A brew's source, saved from the page that shows it.
  const source = /<pre\b[^<>]*>(?=[^<]*\n\|)([^<]*)<\/pre>/.exec(text)?.[1];
  if (source && !/<table\b/i.test(text)) return ['Markdown', markdownBlocks(source)];
  if (isHtml(text)) return ['HTML', htmlBlocks(text)];

  const rows = csvBlocks(text);
  if (rows) return ['CSV', rows];
  if (isWiki(text)) return ['a wiki page', markdownBlocks(wikiAsMarkdown(text))];

  const blocks = markdownBlocks(text);
  if (3 * blocks.filter((block) => block.kind === 'line' && CODE.test(block.text)).length > blocks.length)
    refuse("This is a program's source. Paste the table by itself, one result a line, like “5-7 Internal injury”.");
  const hasMarks = /[|<]/.test(text);
  const isMarkup = (block: Block) => (block.kind === 'line' ? block.heading : hasMarks);
  return [blocks.some(isMarkup) ? 'Markdown' : 'plain text', blocks];
}

function finish(data: unknown, source: string, notes: string[]): TablesRead {
  const set = validateSet(data);
  return { set, source, notes: [...new Set([...notes, ...gapNotes(set), ...reachNotes(set)])] };
}

function withUnrelatedUnticked(read: TablesRead): TablesRead {
  const unrelated = unrelatedTables(read.set);
  if (!unrelated.length) return read;
  const names = listed(unrelated.map(({ name }) => quoted(name)));
  return {
    ...read,
    leftOut: unrelated.map((table) => read.set.tables.indexOf(table)),
    notes: [`Unticked at first, for having no sign of injuries: ${names}.`, ...read.notes],
  };
}

function gapNotes(set: TableSet): string[] {
  const givesInjuries = new Set(injuryTables(set));
  return set.tables.flatMap((table) => {
    const gaps = gapsIn(table).map(showRange);
    const outcome = givesInjuries.has(table) ? 'rolls as no injury' : 'gives no place';
    return gaps.length ? [`${quoted(table.name)} has a gap at ${listed(gaps, 'and', 20)}, which ${outcome}.`] : [];
  });
}

const reachNotes = (set: TableSet): string[] =>
  set.tables.flatMap((table) => {
    const { lowest, highest } = diceOf(table);
    const beyond = rowsOf(table).filter(({ range: [low, high] }) => high < lowest || low > highest);
    const rolls = listed(beyond.map(({ range }) => showRange(range)));
    return rolls
      ? [`On ${quoted(table.name)}, ${table.dice} reaches ${rolls} only with a modifier in /injury roll.`]
      : [];
  });
