import { injuryTables, withTablesRolledOn } from '../../engine/tables/lookup.ts';
import type { Result, Table, TableSet } from '../../engine/tables/schema.ts';
import { damageTypesIn } from '../words/damage.ts';
import { pattern } from './prose/pattern.ts';
import { LASTING_HARM } from './prose/phrases/body.ts';

const INJURY = pattern`\b(?:injur|wound|hurt|scars?\b|scarring|maim|dismember|trauma|crit|death|dying)`;
const HARM = pattern`${INJURY}|${LASTING_HARM}|\b(?:bleed|blood|bruis|burn|cuts?\b|gash|sprain|twist|scratch|graz|bump
  |limp|concuss|pain|ache|sore
  |stun|daze|winded|unconscious|exhaust|blind|deaf|die[sd]?\b|dead\b|frost|infect|fever|disease|poison|afflict|ailment
  |madness|numb
  |disadvantage|hit points?|hp\b)`;

const isNamedForInjury = ({ name }: Table): boolean => INJURY.test(name) || damageTypesIn(name).length > 0;

const isHarm = ({ name, text = '', effects, place, treatment, duration }: Result): boolean =>
  Boolean(effects ?? place ?? treatment ?? duration) || HARM.test(`${name} ${text}`);

/**
 * The tables of a chapter that have nothing to do with its injuries, such as treasure or weather. There are none unless
 * another is named for injuries, since that shows that the file is in words that can be judged.
 */
export function unrelatedTables(set: TableSet): Table[] {
  const tables = injuryTables(set);
  if (!tables.some(isNamedForInjury)) return [];
  const related = tables.filter(
    (table) =>
      isNamedForInjury(table) ||
      HARM.test(table.name) ||
      table.results.some(({ further }) => further?.table) ||
      8 * table.results.filter(isHarm).length >= table.results.length,
  );
  const needed = withTablesRolledOn(set, related);
  return tables.filter((table) => !needed.includes(table));
}
