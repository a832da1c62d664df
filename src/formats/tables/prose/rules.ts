import { LIMITS } from '../../../engine/limits.ts';
import { type Rule, ruleSchema } from '../../../engine/tables/schema.ts';
import { clip, nameKey } from '../../../engine/words.ts';
import { joinLines } from '../entry.ts';
import { readSentences } from './findings.ts';
import { keyOf, linksOf, type NamedTable, type Row } from './links.ts';
import { defined, rulesOf, textToPlay } from './mechanics.ts';
import type { Rules } from './phrase.ts';
import { inherited } from './same-as.ts';
import { isMarked } from './unread.ts';

export interface Reading {
  rule: Rule;
  /** The sentences that look like rules, and were left as text. */
  unread: string[];
}

export interface WordedTable {
  name: string;
  /** A row whose rules are `known` is there only to be referred to. */
  rows: (Omit<Row, 'sentences'> & { known?: Rules })[];
}

/** "The same as" may lead to another such result, but not for ever. */
const LONGEST_CHAIN = 5;

/** Reads the rules of every result in a set from its words. */
export function readRules(worded: WordedTable[], notes: string[]): Reading[][] {
  const tables = worded.map(({ name, rows }) => ({
    name,
    rows: rows.map(withSharedCure).map((row) => ({ sentences: row.known ? [] : readSentences(row), ...row })),
  }));
  const links = linksOf(tables, notes);
  const placeTables = new Set([...links.values()].map(({ placeTable }) => placeTable));
  const findResult = resultFinder(tables);
  const known = new Map<Row, Rules | undefined>(
    tables.flatMap(({ rows }) => rows.map((row) => [row, row.known] as const)),
  );

  function rulesFor(row: Row, table: NamedTable, depth = 0): Rules {
    const read = known.get(row);
    if (read) return read;
    const own = rulesOf(row.sentences, links.get(row));
    known.set(row, own);
    const sameAs = row.sentences
      .flatMap(({ findings, section }) => (section === 'option' ? [] : findings))
      .find((one) => one.sameAs);
    const [other, itsTable] =
      (depth < LONGEST_CHAIN && sameAs?.sameAs && findResult(sameAs.sameAs.result, row, table)) || [];
    const theirs = other && itsTable && rulesFor(other, itsTable, depth + 1);
    // A serious injury that is "as" a minor one doesn't heal as minor ones do.
    const base =
      theirs && row.sharedCure !== other.sharedCure ? { ...theirs, duration: undefined, treatment: undefined } : theirs;
    const rules = sameAs && base && inherited(sameAs, base, own, row.sentences);
    if (other && rules && isPlayable(rules)) {
      known.set(row, rules);
      row.sentences.push(...other.sentences.filter(isMarked).slice(0, 3));
    }
    return known.get(row) as Rules;
  }

  return tables.map((table) =>
    table.rows.map((row) => {
      const isPlace = placeTables.has(table.name);
      const read = isPlace ? { placeTable: links.get(row)?.placeTable } : rulesFor(row, table);
      const rules = isPlayable(read) ? read : {};
      const unread = isPlace ? [] : row.sentences.filter(isMarked);
      return {
        rule: defined({ name: row.name, text: textToPlay(row.text, rules) || undefined, ...rules }),
        unread: unread.slice(0, 3).map(({ quote }) => clip(quote, 120)),
      };
    }),
  );
}

const OWN_END =
  /\b(?:heal(?:s|ed)?\b|cur(?:e|ab)|treat|recover|rest(?:ing|ore)|of rest|permanent|forever|until|duration|dies?\b|dead\b(?! [a-z])|death(?! sav)|roll\b|same as|as above)/i;

/** A cure for the whole table goes to each lasting injury that says nothing of its own end. */
function withSharedCure(row: WordedTable['rows'][number]): typeof row {
  if (!row.sharedCure || OWN_END.test(`${row.name} ${row.text}`)) return row;
  const { duration, treatment, condition, scar, further } = rulesOf(readSentences(row));
  if (duration || treatment || condition === 'missing' || scar || further) return row;
  const cure = row.sharedCure
    .replace(/,? unless (?:\w+ ){0,2}otherwise(?: \w+)?(?=\.?$)/i, '')
    .replace(/^unless [^,]*, (.)/i, (_, first: string) => first.toUpperCase());
  return row.text.length + cure.length < LIMITS.resultText ? { ...row, text: joinLines(row.text, cure) } : row;
}

/** Words can ask for what the format has no room for. They then stay words, and are no reason to refuse a file. */
const isPlayable = (rules: Rules): boolean =>
  !Object.keys(rules).length || ruleSchema.safeParse({ name: 'Result', ...rules }).success;

const LOSS = /^(?:los(?:e|t|ing|s of)|missing) (?:an? |the |your |one )?(\w+)/i;

/** The results that are named for a loss, by each word of their names. */
function byPartLost(tables: NamedTable[]): Map<string, [Row, NamedTable][]> {
  const found = new Map<string, [Row, NamedTable][]>();
  for (const table of tables)
    for (const row of table.rows.filter(({ name }) => LOSS.test(name)).slice(0, 30))
      for (const word of new Set(row.name.toLowerCase().match(/\w+/g))) {
        if (!found.has(word)) found.set(word, []);
        found.get(word)?.push([row, table]);
      }
  return found;
}

/** Finds a result by name: in the same table first, or else anywhere in the set. */
function resultFinder(tables: NamedTable[]) {
  const byName = (table: NamedTable) => table.rows.map((row) => [keyOf(row.name), [row, table] as const] as const);
  const within = new Map(tables.map((table) => [table, new Map(byName(table).toReversed())]));
  const anywhere = new Map(tables.flatMap(byName).toReversed());
  const losses = byPartLost(tables);
  return (name: string, from: Row, table: NamedTable): readonly [Row | undefined, NamedTable] | undefined => {
    const above = table.rows[table.rows.indexOf(from) - 1];
    if (/^(?:above|previous)$/i.test(name)) return [above, table];
    const roll = /^(?:result |row |#)?(\d[\d–-]*)$/i.exec(name)?.[1]?.replace('–', '-');
    if (roll) return [table.rows.find((row) => row !== from && row.roll?.replace(/ ?[–-] ?/, '-') === roll), table];
    const keys = [name, name.replace(/ (?:injury|wound)$/i, '')].map(keyOf).filter(Boolean);
    const named = keys.flatMap((key) => [within.get(table)?.get(key), anywhere.get(key)]);
    // Under "Lose your left eye", "As left eye" is plain enough.
    const isAbove = name.includes(' ') && above && nameKey(above.name).includes(nameKey(name));
    // "As losing an arm" is "Lose an arm or a hand".
    const part = LOSS.exec(name)?.[1]?.toLowerCase() ?? '';
    const alike = (losses.get(part) ?? []).filter(([row]) => row !== from);
    const [lost, another] = alike.some(([, its]) => its === table) ? alike.filter(([, its]) => its === table) : alike;
    const loosely = isAbove ? ([above, table] as const) : another ? undefined : lost;
    return named.find((found) => found && found[0] !== from) ?? loosely;
  };
}
