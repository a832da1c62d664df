import { distance } from 'fastest-levenshtein';
import { LIMITS } from '../../../engine/limits.ts';
import { listed, nameKey, quoted } from '../../../engine/words.ts';
import { damageTypesIn } from '../../words/damage.ts';
import { readPlace } from '../../words/place.ts';
import type { DraftRow } from '../draft.ts';
import { type Finding, findingsIn, isStated, play, type ReadSentence } from './findings.ts';
import type { Links } from './mechanics.ts';
import { isSlipFor } from './spelling.ts';

export interface Row extends Pick<DraftRow, 'name' | 'text' | 'links' | 'sharedCure'> {
  roll?: string;
  sentences: ReadSentence[];
}

export interface NamedTable {
  name: string;
  rows: Row[];
}

interface Reference {
  table: NamedTable;
  times: number;
  findings: Finding[];
}

const UP_TO_TABLE = /^(.{1,64}?) (?:ta[ble]{2,4}|ch[art]{2,3})s?\b/i;
const OWN_OUTCOMES = /^• |\d ?[:=] |\bon an? (?:\d|odd|even)/i;
const MOST_REFERENCES = 4;
/** A table that tells where, or what it looks like, gives no injury of its own. */
const DESCRIBES = /\b(?:locations?|limbs?|appendages?|parts?|digits?|scars?)\b/i;

/** Finds the tables that each row rolls on: for its place, or for further injuries. */
export function linksOf(tables: NamedTable[], notes: string[]): Map<Row, Links> {
  const find = finderOf(tables);
  const absent = new Set<string>();
  const references = new Map<Row, Reference[]>();
  for (const table of tables) {
    const index = asIndex(table, find);
    for (const row of table.rows) {
      const named = index.get(row);
      const found = named ? [{ table: named, times: 1, findings: [] }] : referencesIn(row, table, find, absent);
      if (found.length) references.set(row, found);
    }
  }

  const places = new Set(tables.filter((table) => holdsPlaces(table, references)));
  const links = new Map<Row, Links>();
  const onward = new Map(tables.map((table) => [table, new Set<NamedTable>()]));
  for (const table of tables) {
    for (const row of table.rows) {
      const found = references.get(row) ?? [];
      const place = found.find((one) => places.has(one.table) && !leadsTo(one.table, table, onward));
      const more = found.find(
        (one) =>
          !places.has(one.table) &&
          (one.table === table || !DESCRIBES.test(one.table.name) || /injur|wound/i.test(one.table.name)),
      );
      if (place) onward.get(table)?.add(place.table);
      // Only one place is rolled, so a call for more stays marked.
      play(...(place?.times === 1 ? place.findings : []), ...(more?.findings ?? []));
      links.set(row, {
        placeTable: place?.table.name,
        further: more && {
          ...(more.table !== table && { table: more.table.name }),
          ...(more.times > 1 && { times: more.times }),
        },
      });
    }
  }
  if (absent.size) notes.push(`Not in this file, so rolls on them stay as text: ${listed([...absent], 'and', 20)}.`);
  return links;
}

/** Where most results are only the names of other tables, as "Head" is of "Head wounds", each is a roll on its table. */
function asIndex(own: NamedTable, find: (name: string) => NamedTable | undefined): Map<Row, NamedTable> {
  const bare = own.rows.filter(({ text }) => !text).slice(0, LIMITS.tablesInSet);
  const named = bare.flatMap((row) => {
    const table = find(row.name);
    return table && table !== own ? [[row, table] as const] : [];
  });
  return new Map(2 * named.length > own.rows.length ? named : []);
}

/** The rolls that a row is sure to make. */
function referencesIn(
  row: Row,
  own: NamedTable,
  find: (name: string) => NamedTable | undefined,
  absent: Set<string>,
): Reference[] {
  const rolls = findingsIn(row.sentences)
    .filter(({ roll }) => roll)
    .slice(0, MOST_REFERENCES);
  const written = rolls.flatMap((finding): Reference[] => {
    const { table: words, times, isImplied } = finding.roll as NonNullable<Finding['roll']>;
    // "Roll again. 1-3: the left eye…" is a roll on what follows.
    if (!words && times === 1 && row.sentences.some(({ words }) => OWN_OUTCOMES.test(words))) return [];
    if (isImplied) {
      // "You suffer a minor injury" calls for a roll only where another table has that very name.
      const named = find(words ?? '');
      if (!named || named === own) play(finding);
      return named && named !== own && isStated(finding) ? [{ table: named, times, findings: [finding] }] : [];
    }
    const [whole, name] = UP_TO_TABLE.exec(words ?? '') ?? [];
    const table = words ? (whole && name ? [whole, name] : beginnings(words)).map(find).find(Boolean) : own;
    if (!table && whole && !row.links?.length) absent.add(quoted(whole));
    return table && isStated(finding) ? [{ table, times, findings: [finding] }] : [];
  });
  // A link knows its table whatever its label says, and the sentence around it knows whether the roll is certain.
  const called = rolls.filter(({ roll }) => !roll?.isImplied);
  const certain = called.filter(isStated);
  const linked = (row.links ?? []).slice(0, MOST_REFERENCES).flatMap((name): Reference[] => {
    const table = find(name);
    if (!table) absent.add(quoted(name));
    const isCertain = called.length
      ? certain.length > 0
      : !row.sentences.some(({ left }) => /\b(?:if|unless|when)\b/i.test(left));
    return table && table !== own && isCertain
      ? [{ table, times: certain[0]?.roll?.times ?? 1, findings: certain }]
      : [];
  });
  return [...written, ...linked];
}

/** What a name may be, longest first: without "Table" after it, there is no telling where it ends. */
function beginnings(phrase: string): string[] {
  const words = phrase.split(' ').slice(0, 5);
  return words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '));
}

/** Links that go round in a circle would never reach a place. */
function leadsTo(from: NamedTable, to: NamedTable, onward: Map<NamedTable, Set<NamedTable>>): boolean {
  const reached = new Set([from]);
  for (const table of reached) for (const next of onward.get(table) ?? []) reached.add(next);
  return reached.has(to);
}

/** A name without what references leave out or change: a trailing tag, "Table" or "Chart", a plural. */
const wordsOf = (name: string): string[] =>
  nameKey(name)
    .replace(/(?<=.)[[(][^[(]*$/, '')
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !/^(?:the|an?|tables?|charts?|)$/.test(word))
    .map((word) => word.replace(/ies$/, 'y').replace(/s$/, ''));

export const keyOf = (name: string): string => wordsOf(name).join('');

function finderOf(tables: NamedTable[]): (name: string) => NamedTable | undefined {
  const exactly = new Map(tables.map((table) => [nameKey(table.name), table]));
  const keyed = tables.map((table) => ({ table, key: keyOf(table.name), words: wordsOf(table.name) }));
  // "Step 3: Serious injuries" goes by either half, or by "the serious table".
  const halves = tables.flatMap((table) => {
    const names = table.name.split(/: | [-–—] |(?<=^[\d.]+) /);
    const all = [...names, ...names.map((name) => name.replace(/ (?:injur(?:y|ies)|wounds?)\b.*/i, ''))];
    return [...new Set(all.map(keyOf))].map((key) => ({ table, key }));
  });
  const only = (found: { table: NamedTable }[]) => (found.length === 1 ? found[0]?.table : undefined);
  return (name) => {
    const typed = wordsOf(name);
    const wanted = typed.join('');
    if (!wanted) return undefined;
    return (
      exactly.get(nameKey(name)) ??
      only(keyed.filter(({ key }) => key === wanted)) ??
      only(halves.filter(({ key }) => key === wanted)) ??
      only(keyed.filter(({ words }) => isTypoOf(typed, words)))
    );
  };
}

/** "Limb 2" is no typo for "Limb 1", nor "Major" for "Minor": only a long word has room for two slips. */
function isTypoOf(typed: string[], name: string[]): boolean {
  const [one, other] = [typed.join(''), name.join('')];
  const isNear = (word: string, at: number) =>
    distance(word, name[at] ?? '') <= (word.length > 7 ? 2 : Number(word.length > 3));
  const isClose = isSlipFor(one, other) || (typed.length === name.length && typed.every(isNear));
  return other.length >= 4 && isClose && !/\d/.test(one + other);
}

const PLACE_WORD =
  /^(?:the|an?|of|on|to|or|and|your|one|two|both|random|left|right|upper|lower|inner|outer|front|side|entire|whole|above|below|over|across|along|main|off|dominant|index|pointer|middle|ring|little|big|first|second|third|fourth|fifth|\d(?:st|nd|rd|th)|limbs?|body|wings?|tail|horns?|tentacles?)$/;

/** "Left forearm" is a place, and "Broken forearm" an injury. */
function isPlace({ name, text }: Row): boolean {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const hasRules = /\b(?:DC ?\d|(?:dis)?advantage|treatment)/i.test(text);
  return !hasRules && words.length > 0 && words.every((word) => PLACE_WORD.test(word) || readPlace(word).part);
}

/** Most of its rows must be places, leaving room for a "Player's choice". Rows that only roll onward don't count. */
function holdsPlaces({ name, rows }: NamedTable, targets: Map<Row, unknown>): boolean {
  if (damageTypesIn(name).length) return false;
  const counted = rows.filter((row) => isPlace(row) || !targets.has(row));
  const share = counted.filter(isPlace).length / counted.length;
  return share > (/\b(?:locations?|places?|anatomy|body parts?)\b/i.test(name) ? 0.25 : 0.5);
}
