import * as z from 'zod';
import { parseFormula } from '../../engine/dice.ts';
import { refuse } from '../../engine/refusal.ts';
import { count, listed, quoted, tidy } from '../../engine/words.ts';
import { isRecord } from '../json.ts';
import { checkResultCount, checkTableCount, type Draft, type DraftRow, type DraftTable } from './draft.ts';
import { joinLines, splitEntry } from './entry.ts';
import { fromHtml } from './markup.ts';

const words = z.string().catch('');

const documentSchema = z.object({
  _id: words,
  $$deleted: z.boolean().catch(false),
  name: words,
  formula: words,
  results: z.array(z.unknown()).optional().catch(undefined),
});

const resultSchema = z.object({
  range: z.array(z.unknown()).catch([]),
  // Up to version 12.
  text: words,
  documentCollection: words,
  documentId: words,
  // Up to version 9.
  collection: words,
  resultId: words,
  // From version 13.
  name: words,
  description: words,
  documentUuid: words,
});

type Document = z.infer<typeof documentSchema>;
type NamesById = Map<string, string>;

/** Our own results have a `roll`, and Foundry's a `range`. */
export const isRollTable = (value: unknown): boolean =>
  isRecord(value) &&
  Array.isArray(value.results) &&
  ('_id' in value || value.results.some((result) => isRecord(result) && Array.isArray(result.range)));

export function readFoundry(values: unknown[]): Draft {
  const documents = current(values.filter(isRecord).map((value) => documentSchema.parse(value)));
  const filled = documents.filter(({ results }) => results?.length);
  checkTableCount(filled.length);
  const notes: string[] = [];
  const empty = documents.filter(({ results }) => results?.length === 0).map(({ name }) => quoted(name));
  const others = documents.length - filled.length - empty.length;
  if (empty.length) notes.push(`Skipped for having no results: ${listed(empty)}.`);
  if (others) notes.push(`Skipped ${count(others, "entry that isn't a table", "entries that aren't tables")}.`);
  const names = new Map(filled.filter(({ _id }) => _id).map(({ _id, name }) => [_id, name]));
  return { source: 'Foundry', tables: filled.map((document) => tableOf(document, names, notes)), notes };
}

/** A compendium's `.db` is a journal: a later line replaces or deletes the earlier one with its id. */
function current(documents: Document[]): Document[] {
  const byId = new Map(documents.map((document, index) => [document._id || index, document]));
  return [...byId.values()].filter((document) => !document.$$deleted);
}

function tableOf({ name, formula, results = [] }: Document, names: NamesById, notes: string[]): DraftTable {
  checkResultCount(results.length, name);
  const table = name ? quoted(name) : 'the table';
  const rows = results.map((result, index) => rowOf(result, `Result ${index + 1} of ${table}`, names));
  // Foundry's formulas can do far more than ours, as in `1d20 + @abilities.con.mod`.
  const isUsable = /^\d*d\d+$/i.test(tidy(formula)) || parseFormula(tidy(formula));
  if (tidy(formula) && !isUsable) notes.push(`The formula ${quoted(formula)} of ${table} can't be rolled here.`);
  return { name, dice: isUsable ? formula : undefined, rows: withPointersMerged(rows.filter((row) => row.name)) };
}

type FoundryRow = DraftRow & { isPointer: boolean };

function rowOf(value: unknown, where: string, names: NamesById): FoundryRow {
  const result = resultSchema.safeParse(value).data;
  if (result?.range.length !== 2 || !result.range.every((end) => typeof end === 'number' || typeof end === 'string')) {
    return refuse(`${where} has no range, like [5, 7]. Give it one in Foundry, and export the table again.`);
  }
  const roll = result.range.join('-');
  const links: string[] = [];
  const read = (html: string) => fromHtml(withLinksAsWords(html, names, links), where);
  const [title, body] = [read(result.name).text, read(result.description || result.text)];

  const id = result.documentUuid || result.documentId || result.resultId;
  const kind = `${result.documentUuid} ${result.documentCollection} ${result.collection}`;
  const target = names.get(lastPart(id)) ?? (id && /table/i.test(kind) ? title || body.text : undefined);
  if (target) {
    const text = joinLines(title && body.text, `Roll on ${target}.`);
    return { where, roll, name: title || target, text, links: [target], isPointer: true };
  }
  return { where, roll, ...(title ? { name: title, text: body.text } : splitEntry(body)), links, isPointer: false };
}

/** Foundry draws every result in a range, so a wound and the table for its place are often two results. */
function withPointersMerged(rows: FoundryRow[]): DraftRow[] {
  const worded = new Map(rows.filter((row) => !row.isPointer).map((row) => [row.roll, row]));
  return rows.filter((row) => {
    const partner = row.isPointer && worded.get(row.roll);
    if (!partner) return true;
    partner.text = joinLines(partner.text, row.text);
    partner.links = [...(partner.links ?? []), ...(row.links ?? [])];
    return false;
  });
}

const LINK = /(?:@|&(?:amp;)?)([A-Za-z]{2,20})\[([^[\]]{1,200})\](?:\{([^{}]{1,200})\})?/g;

const lastPart = (uuid: string): string => uuid.slice(uuid.lastIndexOf('.') + 1);

/** Leaves the label of each `@UUID[…]{label}` and the like, and adds those that are tables to `links`. */
function withLinksAsWords(html: string, names: NamesById, links: string[]): string {
  return html.replace(LINK, (_, kind: string, target: string, label?: string) => {
    const table = names.get(lastPart(target));
    const shown = label ?? table?.slice(0, 200) ?? lastPart(target);
    if (table || /table/i.test(`${kind} ${target}`)) links.push(table || shown);
    return shown;
  });
}
