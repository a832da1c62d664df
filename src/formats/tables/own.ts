import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { ruleSchema } from '../../engine/tables/schema.ts';
import { validateSet } from '../../engine/tables/validate.ts';
import { quoted } from '../../engine/words.ts';
import { isRecord } from '../json.ts';
import { checkResultCount, checkTableCount, refuseLongResult, withoutType } from './draft.ts';
import { lenient } from './lenient.ts';
import { readRolls } from './rolls.ts';

type Fields = Record<string, unknown>;

/** Other programs have `tables` and `results` too, but their results have no `roll`, or other fields for their words. */
export function isOwn(document: unknown): boolean {
  const given = lenient(document);
  if (!isRecord(given)) return false;
  if (Array.isArray(given.tables)) return !given.tables.length || given.tables.some(isOwn);
  const results = Array.isArray(given.results) ? given.results.map(lenient).filter(isRecord) : [];
  const has = (...fields: string[]) => results.some((result) => fields.some((field) => field in result));
  return has('roll') && (has('effects', 'text', 'place') || !has('description', 'effect', 'result'));
}

/** The project's own format, as a set, a bare table or a list of tables. The result is yet to be validated. */
export function readOwn(documents: unknown[], fallbackName: string, notes: string[]): Fields {
  const [first] = documents.slice(0, 1).map(lenient);
  const isSet = documents.length === 1 && isRecord(first) && 'tables' in first;
  const set = isSet ? first : { tables: documents };
  if (!Array.isArray(set.tables)) refuse('“tables” should be a list, with a dash before each table. Correct it.');
  if (!isSet && !(isRecord(first) && 'results' in first)) {
    refuse(
      'Nothing in this file has a roll or a weight, and it has no “tables” and no “results”. ' +
        'Upload a table from Foundry, Roll20 or 5etools, or a file like /tables export gives.',
    );
  }
  checkTableCount(set.tables.length);
  const tables = set.tables.map((table, index, all) =>
    tableOf(lenient(table), all.length > 1 ? `Table ${index + 1}` : fallbackName, notes),
  );
  return { name: (!isSet && tables.length === 1 && tables[0]?.name) || fallbackName, ...set, tables };
}

function tableOf(table: unknown, fallbackName: string, notes: string[]): Fields {
  const name = isRecord(table) && typeof table.name === 'string' ? table.name : fallbackName;
  if (!isRecord(table) || !Array.isArray(table.results) || !table.results.length) {
    return refuse(`${quoted(name)} has no list of results. Add “results:”, with a dash before each one.`);
  }
  checkResultCount(table.results.length, name);
  const rows = table.results.map((result, index) => rowOf(lenient(result), `Result ${index + 1} of ${quoted(name)}`));
  const stated = table.dice === undefined ? undefined : asText(table.dice);
  const { dice, rolls } = readRolls({ name, dice: stated, rows }, notes);
  const results = rows.map(({ rule }, index) => ({ roll: rolls[index], ...rule }));

  // The schema lists every fault that it finds, at great cost in a file full of them, so it is shown only the first.
  const faulty = rows.findIndex(({ rule }) => !ruleSchema.safeParse(rule).success);
  if (faulty >= 0) validateSet({ name: 'set', tables: [{ name, dice, results: [results[faulty]] }] });
  return { name, ...(table.name ? {} : withoutType(name)), ...table, dice: stated ?? dice, results };
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function rowOf(result: unknown, where: string): { where: string; roll: string; rule: Fields } {
  if (!isRecord(result)) return refuse(`${where} should have a “roll” and a “name”, each on its own line. Add them.`);
  const { roll = '', ...rule } = result;
  if (typeof rule.text === 'string' && rule.text.trim().length > LIMITS.resultText) refuseLongResult(where);
  const effects = [rule.effects, rule.both].flat();
  const aids = effects.flatMap((effect) => (isRecord(effect) ? effect.unless : []));
  // The schema has the exact limit. This spares it a list so long that its faults would fill the heap.
  if (effects.length + aids.length > LIMITS.resultsInTable) {
    refuse(`${where} has far more effects than the limit of 20. Remove some.`);
  }
  // `[5, 7]` could be two rolls, or Foundry's way to write 5 to 7.
  if (Array.isArray(roll))
    refuse(`${where} has a list for its roll. Write a range like 5-7, or several like "2, 11-12".`);
  return { where, roll: asText(roll), rule };
}
