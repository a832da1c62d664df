import { present } from '../../engine/lists.ts';
import { injuryTables, typesServedBy } from '../../engine/tables/lookup.ts';
import type { Result, Table } from '../../engine/tables/schema.ts';
import { count, listed } from '../../engine/words.ts';
import type { TablesRead } from '../../formats/tables/read.ts';

const MOST_NOTES = 12;

const MECHANICS: [one: string, many: string, has: (result: Result) => unknown][] = [
  ['surgery', 'surgeries', ({ treatment }) => treatment?.surgery],
  ['Medicine check', 'Medicine checks', ({ treatment }) => treatment?.check],
  ['dose', 'doses', ({ treatment }) => treatment?.dose],
  ['cure by magic', 'cures by magic', ({ treatment }) => treatment?.magic],
  ['duration', 'durations', ({ duration }) => duration && duration !== 'lasting'],
  ['deadline', 'deadlines', ({ deadline }) => deadline],
  ['lost part', 'lost parts', ({ condition }) => condition],
  ['place', 'places', ({ place, placeTable }) => place ?? placeTable],
];

const rollAndName = ({ roll, name }: Result) => `${roll} ${name}`;

const summary = ({ name, dice, results }: Table) => `${name} (${dice}, ${count(results.length, 'result')})`;

/** What was understood of a file, for the DM to check before it is stored. */
export function previewOf({ set, notes }: TablesRead): string[] {
  const tables = injuryTables(set);
  const places = set.tables.filter((table) => !tables.includes(table));
  const results = tables.flatMap((table) => table.results);
  const types = [...new Set(tables.flatMap(typesServedBy))];
  const recognised = MECHANICS.flatMap(([one, many, has]) => {
    const found = results.filter(has).length;
    return found ? count(found, one, many) : [];
  });
  return present([
    `Injuries: ${listed(tables.map(summary), 'and', 16)}.`,
    places.length > 0 && `Places: ${listed(places.map(summary))}.`,
    tables.length === 1 && `Results: ${listed(results.map(rollAndName), 'and', 12)}.`,
    types.length
      ? `Serves ${listed(types, 'and', types.length)} damage, under the damage-type triggers.`
      : 'Uses the classic triggers.',
    recognised.length
      ? `Recognised: ${listed(recognised)}. The rest stays text.`
      : 'No mechanics were recognised, so it all stays text. A DM can always give a surgery a dc.',
    ...notes.slice(0, MOST_NOTES),
    notes.length > MOST_NOTES && `And ${count(notes.length - MOST_NOTES, 'more note')}.`,
  ]);
}
