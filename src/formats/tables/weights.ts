import { sum } from '../../engine/dice.ts';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { quoted } from '../../engine/words.ts';
import { type Block, type GridRow, type RollGrid, textsOf } from './blocks.ts';
import { checkResultCount } from './draft.ts';

export type Weighted = GridRow & { weight: number };

export const isWeightHeader = (header: string): boolean =>
  /^(?:weight|odds|chance|probability|percent(?:age)?|%)(?: ?\(?%\)?)?$/i.test(header);

/** Not a number, unless that is all that the cell holds. */
export const weightIn = (cell = ''): number => Number(/^(\d{1,9}(?:\.\d+)?) ?%?$/.exec(cell.trim())?.[1]);

/** Weights become rolls, in order. Scaled to fit a die, each still gets one face at least. */
export function weightedGrid(title: string, all: Weighted[], notes: string[]): RollGrid {
  checkResultCount(all.length, title);
  const items = all.filter(({ weight }) => weight > 0);
  for (const { cells, weight } of all)
    if (!weight) notes.push(`Left out ${quoted(textsOf(cells)[0] ?? '')}, which has a weight of 0.`);
  const total = sum(items.map(({ weight }) => weight));
  const fits = total <= LIMITS.faces && items.every(({ weight }) => Number.isInteger(weight));
  const faces = fits ? total : LIMITS.faces;
  if (!fits) notes.push(`The weights${title && ` of ${quoted(title)}`} were scaled to fit a d${faces}.`);
  let [weighed, high] = [0, 0];
  const rows = items.map(({ weight, ...row }, index) => {
    const low = high + 1;
    weighed += weight;
    high = Math.min(Math.max(low, Math.round((weighed * faces) / total)), faces - (items.length - 1 - index));
    return { ...row, roll: `${low}-${high}` };
  });
  return { kind: 'rolls', title, dice: `d${faces}`, header: [], rows };
}

/** A grid with a column of weights or percentages in the place of rolls. Percentages must come to about 100. */
export function withWeightsAsRolls(block: Block, notes: string[]): Block {
  if (block.kind !== 'grid') return block;
  const [header, ...others] = block.rows;
  const names = header?.cells.map(({ text }) => text) ?? [];
  const at = names.findIndex(isWeightHeader);
  // Beside a price, a weight is that of gear.
  if (at < 0 || names.some((name) => /^(?:cost|price)/i.test(name))) return block;
  const body = others.filter(({ cells }) => !cells.some(({ text }) => /^(?:sum|totals?):?$/i.test(text)));
  const rows = body.map(({ where, cells }) => ({
    where,
    cells: cells.toSpliced(at, 1),
    weight: weightIn(cells[at]?.text),
  }));
  const unread = rows.filter(({ weight }) => Number.isNaN(weight));
  if (rows.length < 2 || 2 * unread.length >= rows.length) return block;
  if (unread[0]) refuse(`${unread[0].where} has no number under ${quoted(names[at] ?? '')}. Give it one, like 3.`);
  const total = sum(rows.map(({ weight }) => weight));
  if (/%|percent/i.test(`${names[at]} ${body[0]?.cells[at]?.text}`) && Math.abs(total - 100) > 1)
    refuse(
      `The percentages come to ${Math.round(total)}, and not to 100. Add a row for the rest, such as “No injury”.`,
    );
  notes.push(`With no column of rolls, ${quoted(names[at] ?? '')} was read as each result's odds.`);
  return { ...weightedGrid(block.title ?? '', rows, notes), header: names.toSpliced(at, 1) };
}
