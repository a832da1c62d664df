import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { rangeOf } from '../../engine/tables/lookup.ts';
import type { Rule, TableSet } from '../../engine/tables/schema.ts';
import { capitalise, listed, quoted, tidy } from '../../engine/words.ts';
import { asName, checkExpandedSize, type Draft, type DraftRow, refuseLongResult } from './draft.ts';
import { joinLines } from './entry.ts';
import { linkPlaces } from './links.ts';
import { readMechanics } from './prose/mechanics.ts';
import { readRolls } from './rolls.ts';

/** Turns a source's ranges and words into a set, which is yet to be validated. */
export function assemble(draft: Draft, fallbackName: string, notes: string[]): TableSet {
  if (!draft.tables.some(({ rows }) => rows.length)) refuse('This table has no results. Add a row for each one.');
  const drafts = draft.tables
    .filter(({ rows }) => rows.length)
    .map((table, index) => ({
      ...table,
      name: asName(table.name) || (index ? `Table ${index + 1}` : fallbackName),
      rows: table.rows.map(withShortName),
    }));
  checkSizes(drafts.flatMap(({ rows }) => rows));

  const links = linkPlaces(drafts, notes);
  const placeTables = new Set(links.values());
  const tables = drafts.map((table) => {
    const { dice, rolls } = readRolls(table, notes);
    const results = table.rows.map((row, index) => ({
      roll: rolls[index] ?? 0,
      ...ruleOf(row, links.get(row)?.name, placeTables.has(table)),
    }));
    return { name: table.name, dice, results: results.sort((a, b) => rangeOf(a)[0] - rangeOf(b)[0]) };
  });

  const twice = [...links.keys()].filter(({ text }) => /\broll (?:twice|two times|three times)\b/i.test(text));
  if (twice.length) {
    notes.push(`One place is rolled, though more are asked for: ${listed(twice.map(({ name }) => quoted(name)))}.`);
  }
  return { name: asName(draft.name) || (tables.length === 1 && tables[0]?.name) || fallbackName, tables };
}

/** A name that is clipped, or has dice to roll, is repeated whole at the start of the text. */
function withShortName(row: DraftRow): DraftRow {
  const plain = tidy(row.name.replace(/\[\[|\]\]/g, '')) || 'Unnamed';
  const isWhole = plain.length <= LIMITS.name && !row.name.includes('[[');
  const text = isWhole || row.text.startsWith(row.name) ? row.text : joinLines(row.name, row.text);
  return { ...row, name: asName(capitalise(plain)), text };
}

function checkSizes(rows: DraftRow[]): void {
  let size = 0;
  for (const { text, where } of rows) {
    if (text.length > LIMITS.resultText) refuseLongResult(where);
    size += text.length;
  }
  checkExpandedSize(size);
}

function ruleOf({ name, text }: DraftRow, placeTable: string | undefined, isPlace: boolean): Rule {
  const rule = isPlace ? { name, text, placeTable } : readMechanics({ name, text }, placeTable);
  return Object.fromEntries(Object.entries(rule).filter(([, value]) => value)) as Rule;
}
