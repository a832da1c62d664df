import { isRecord } from '../../json.ts';
import type { RollGrid } from '../blocks.ts';
import { type Weighted, weightedGrid, weightIn } from '../weights.ts';
import { fromMarkdown } from './markdown.ts';

function weightOf(typed: unknown): number {
  const weight = weightIn(String(typed));
  return Number.isNaN(weight) ? 1 : weight;
}

/** The commands of the TableExport script: `!import-table-item --Table --Result --weight --picture`. */
export function roll20Commands(text: string, notes: string[]): RollGrid[] | undefined {
  const tables = new Map<string, Weighted[]>();
  for (const [index, line] of text.split('\n').entries()) {
    if (!/^\s*!import-table-item\s/.test(line)) continue;
    const [, table = '', name = '', weight] = line.split(/\s--(?! \S)/).map(unescaped);
    const items = tables.get(table) ?? [];
    items.push({ where: `Line ${index + 1}`, cells: [fromMarkdown(name)], weight: weightOf(weight) });
    tables.set(table, items);
  }
  const grids = [...tables].map(([name, items]) => weightedGrid(spaced(name), items, notes));
  return grids.length ? grids : undefined;
}

/** A table's name can have no spaces there. */
const spaced = (name: string): string => name.replace(/(?<=\S)[-_](?=\S)/g, ' ');

const unescaped = (text: string): string =>
  text
    .replace(/<%%(\d{1,3})%%>/g, (_, code) => String.fromCharCode(Number(code)))
    .replaceAll('[TABLEEXPORT:ESCAPE]', '--')
    .trim();

/** A table saved as JSON, if this is one. */
export function roll20Table({ name, items }: Record<string, unknown>, notes: string[]): RollGrid | undefined {
  const all = typeof items === 'object' && items ? Object.values(items).filter(isRecord) : [];
  const words = all.map((item) => item.name ?? item.row ?? item.text ?? item.result);
  if (!all.length || !all.every((item, at) => 'weight' in item && typeof words[at] === 'string')) return undefined;
  const read = all.map((item, at) => ({
    where: `Item ${at + 1}`,
    cells: [fromMarkdown(unescaped(`${words[at]}`))],
    weight: weightOf(item.weight),
  }));
  return weightedGrid(typeof name === 'string' ? spaced(name) : '', read, notes);
}
