import { type DamageType, damageTypesIn } from '../damage.ts';
import { chances, formula, highest, lowest, sum } from '../dice.ts';
import { nameKey } from '../words.ts';
import type { Result, Rule, Table, TableSet } from './schema.ts';

export type Range = [low: number, high: number];

export function rangeOf({ roll }: Pick<Result, 'roll'>): Range {
  if (typeof roll === 'number') return [roll, roll];
  const [low = 0, high = 0] = roll.split('-').map(Number);
  return [low, high];
}

export const showRange = ([low, high]: Range): string => (low === high ? `${low}` : `${low}-${high}`);

export const ruleOf = ({ roll: _, ...rule }: Result): Rule => rule;

export function resultFor(table: Table, total: number): Result | undefined {
  return table.results.find((result) => {
    const [low, high] = rangeOf(result);
    return low <= total && total <= high;
  });
}

export const tableNamed = (set: TableSet, name: string): Table | undefined =>
  set.tables.find((table) => nameKey(table.name) === nameKey(name));

/** The tables that give injuries. The others are rolled on for a place. */
export function injuryTables(set: TableSet): Table[] {
  const placeTables = new Set(set.tables.flatMap((table) => table.results.map((result) => result.placeTable)));
  const keys = new Set([...placeTables].map((name) => name && nameKey(name)));
  return set.tables.filter((table) => !keys.has(nameKey(table.name)));
}

export const typesServedBy = (table: Table): DamageType[] =>
  table.damageType ? [table.damageType] : damageTypesIn(table.name);

/** The totals that no result covers. They roll as no injury. */
export function gapsIn(table: Table): Range[] {
  const dice = formula(table.dice);
  const ranges = table.results.map(rangeOf).sort(([a], [b]) => a - b);
  const gaps: Range[] = [];
  let next = lowest(dice);
  for (const [low, high] of [...ranges, [highest(dice) + 1, 0] as Range]) {
    if (low > next) gaps.push([next, low - 1]);
    next = high + 1;
  }
  return gaps;
}

/** The chance of rolling within a range on this table. */
export function oddsOn(table: Table): (range: Range) => number {
  const dice = formula(table.dice);
  const byTotal = chances(Array(dice.count).fill(dice.faces));
  return ([low, high]) => sum(byTotal.subarray(low - lowest(dice), high - lowest(dice) + 1));
}
