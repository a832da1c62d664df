import { showDice } from '../../engine/dice.ts';
import { quoted } from '../../engine/words.ts';
import type { DraftRow } from './draft.ts';
import { inferDice, readDice, readRange, rollOf } from './ranges.ts';

interface Rolled {
  name: string;
  dice?: string;
  rows: Pick<DraftRow, 'roll' | 'where'>[];
}

/** A table's dice, stated or inferred, and the roll of each of its rows as the schema writes it. */
export function readRolls({ name, dice, rows }: Rolled, notes: string[]): { dice: string; rolls: (number | string)[] } {
  const stated = dice === undefined ? undefined : readDice(dice, name);
  const ranges = rows.map(({ roll, where }) => readRange(roll, where, stated));
  const formula = stated ?? inferDice(ranges, name);
  const shown = showDice(formula);
  if (!stated) notes.push(`${quoted(name)} states no dice, so ${shown} was inferred from its rolls.`);
  return { dice: shown, rolls: ranges.map((range) => rollOf(range, formula)) };
}
