import { capitalise } from '../../../engine/words.ts';
import { isRecord } from '../../json.ts';
import { BLANK, type Block, type Grid } from '../blocks.ts';
import type { Words } from '../markup.ts';
import { diceIn, isRollHeader, parseRoll } from '../ranges.ts';
import { isWeightHeader } from '../weights.ts';
import { fiveEtoolsGrid, withTagsAsWords } from './five-etools.ts';
import { current, Foundry, isRollTable } from './foundry.ts';
import { fromHtml, htmlBlocks } from './html.ts';
import { markdownBlocks } from './markdown.ts';
import { roll20Table } from './roll20.ts';

/** The fields that hold a document's text. */
const TEXT_FIELD = /^(?:entries|entry|items|content|markdown|description|text|notes)$/;
/** A program's own records, which hold nothing to read. */
const PRIVATE_FIELD = /^(?:_.*|flags|ownership|permission|id|img|image|icon|key|source)$/;

const MOST_FIELDS = 30;

/** Finds the tables wherever they are in JSON or YAML: Foundry's, Roll20's, those of 5etools, or lists of records. */
export function jsonBlocks(documents: unknown[], notes: string[]): { source?: string; blocks: Block[] } {
  const latest = current(documents);
  const foundry = new Foundry(latest, notes);
  let source: string | undefined;
  const from = (program: string, ...blocks: Block[]) => {
    source ??= program;
    return blocks;
  };

  function blocksIn(value: unknown, level: number, field = ''): Block[] {
    if (typeof value === 'string') {
      if (field === 'markdown') return markdownBlocks(value);
      if (field === 'content') source ??= 'Foundry';
      return TEXT_FIELD.test(field) ? htmlBlocks(withTagsAsWords(foundry.withLinksAsWords(value))) : [];
    }
    const records = gridOfRecords(value, field);
    if (records) return [records];
    if (Array.isArray(value)) return value.flatMap((item) => blocksIn(item, level, field));
    if (!isRecord(value)) return [];
    if (isRollTable(value)) return from('Foundry', foundry.gridOf(value));
    const weighted = roll20Table(value, notes);
    if (weighted) return from('Roll20', weighted);
    const grid = fiveEtoolsGrid(value, (entry) => blocksIn(entry, level));
    const around = (key: string) => blocksIn(value[key], level, 'entries');
    if (grid) return from('5etools', ...around('intro'), grid, ...around('footnotes'), ...around('outro'));

    // A journal's page that was written in Markdown also keeps the HTML made from it.
    const fields = Object.entries(value).filter(
      ([key]) => !PRIVATE_FIELD.test(key) && !(key === 'markdown' && value.content),
    );
    const inside = fields.flatMap(([key, child]) => blocksIn(child, level + 1, key));
    const [only] = inside;
    const name = value.name ?? value.title ?? value.tableName;
    if (only?.kind === 'grid' && inside.length === 1) {
      // A table with no name goes by its key.
      if (name === undefined) only.title ??= titleOf(field);
      const dice = diceIn(cellOf(value.dice ?? value.die ?? value.roll).text.replace(/^\d+$/, 'd$&'))[0];
      if (dice) only.title = `${name ?? only.title ?? ''} (${dice})`;
    }
    if (typeof name !== 'string' || !inside.length) return inside;
    const { text } = fromHtml(withTagsAsWords(name));
    // The headings of a page's own HTML start at 1, and are under its name.
    const heading = { kind: 'line', where: text, text, lead: text, heading: level / 100 } as const;
    // An empty heading ends the entry, so that the text after it isn't taken for its own.
    return [heading, ...inside, { ...heading, text: '', lead: undefined }];
  }

  const blocks = blocksIn(latest, 0);
  return { source, blocks };
}

/** `minor_injuries` and `minorInjuries` are "Minor injuries". */
const keyInWords = (key: string): string =>
  key.includes(' ') ? capitalise(key) : capitalise(key.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase());

const titleOf = (field: string): string | undefined =>
  /^(?:|results?|tables?|rows|data)$/i.test(field) || TEXT_FIELD.test(field) ? undefined : keyInWords(field);

const isRollKey = (key: string): boolean => isRollHeader(key) || isWeightHeader(key) || /^(?:min|from|low)/i.test(key);

/** A list of records with a roll or a weight each, or one record whose keys are rolls. */
function gridOfRecords(value: unknown, field: string): Grid | undefined {
  const records = isRecord(value) ? keyedByRoll(value) : value;
  if (!Array.isArray(records) || !records.length || !records.every(isRecord)) return undefined;
  const keys = [...new Set(records.flatMap(Object.keys))]
    .slice(0, MOST_FIELDS)
    .filter((key) => !PRIVATE_FIELD.test(key));
  const header = keys.map(keyInWords);
  const rollKeys = keys.filter((_, at) => isRollKey(header[at] ?? ''));
  const isRolled = (record: Record<string, unknown>) => rollKeys.some((key) => parseRoll(cellOf(record[key]).text));
  if (!records.some(isRolled)) return undefined;
  const rows = records.map((record) => keys.map((key) => cellOf(record[key])));
  return {
    kind: 'grid',
    title: titleOf(field),
    rows: [header.map((text) => ({ text })), ...rows].map((cells, index) => ({ where: `Result ${index}`, cells })),
  };
}

function keyedByRoll(record: Record<string, unknown>): unknown[] | undefined {
  const entries = Object.entries(record);
  if (entries.length < 2 || !entries.every(([key]) => parseRoll(key))) return undefined;
  return entries.map(([roll, result]) => ({ ...(isRecord(result) ? result : { result }), roll }));
}

function cellOf(value: unknown): Words {
  const parts = isRecord(value) ? Object.values(value) : [value].flat();
  if (parts.length && parts.every(Number.isInteger)) return { text: parts.join(parts.length === 2 ? ' to ' : ', ') };
  if (value === true) return { text: 'Yes' };
  const texts = parts.filter((part) => typeof part === 'string');
  return texts.length ? fromHtml(withTagsAsWords(texts.join('\n'))) : BLANK;
}
