import { sum } from '../../../engine/dice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { clip, count, listed, quoted } from '../../../engine/words.ts';
import { damageTypesIn } from '../../words/damage.ts';
import { type Block, type Grid, type Line, type RollGrid, textsOf } from '../blocks.ts';
import {
  checkLineCount,
  checkResultCount,
  checkTableCount,
  type Draft,
  type DraftRow,
  type DraftTable,
  faultIn,
} from '../draft.ts';
import { joinLines, splitEntry } from '../entry.ts';
import { looksLikeDate, overlap, rangesIn, withoutDice } from '../ranges.ts';
import { withWeightsAsRolls } from '../weights.ts';
import { entryReader, splitByColumn } from './columns.ts';
import { explain, keyOf, type Placed } from './explanations.ts';
import { type Found, findGrids } from './found.ts';
import { cutGrid } from './grids.ts';
import { itemOf } from './items.ts';
import { listsAsGrids } from './lists.ts';
import { splitRunOn } from './run-on.ts';
import { shareCures } from './shared-cures.ts';
import { asTitle, isDamageHeading, isHeaderLine, isTitle, linesAbove, titleIn, withCaptionsAbove } from './titles.ts';

/** The one reader of every container: makes tables of a document's grids and lists, and says what it left out. */
export function readLayout(document: Block[]): Draft {
  checkLineCount(
    sum(
      document.map((block) =>
        block.kind === 'line' ? 1 : block.rows.filter(({ cells }) => textsOf(cells).length).length,
      ),
    ),
  );
  const { blocks, notes } = withRollsFound(withCaptionsAbove(document));
  const found = findGrids(blocks);
  const tables = withHeadersAsTitles(found).flatMap((one) => splitByColumn(one.grid).map((grid) => tableOf(one, grid)));
  checkTableCount(tables.length);
  const used = explain(tables, blocks);
  for (const table of tables) table.rows = table.rows.map(withAlternativesMarked);
  shareCures(tables, blocks, used);
  const kept = withRepeatsMerged(tables.filter(({ at }) => !used.has(blocks[at] as Block)));
  const name = found.length === 1 && tables.length > 1 ? found[0]?.title : undefined;
  return { name, tables: withParentsNamed(kept), notes: [...notes, ...leftOut(blocks, used)] };
}

/** Tries the plainest signs of a table first, so that a page's numbered steps are read only if it has nothing better. */
function withRollsFound(document: Block[]): { blocks: Block[]; notes: string[] } {
  const hasResults = (blocks: Block[]) => blocks.some(({ kind }) => kind === 'rolls');
  const cut = (blocks: Block[], takesAny = false) =>
    blocks.flatMap((block) => (block.kind === 'grid' ? cutGrid(block, takesAny) : block));
  const grids = cut(document);
  const isRunOn = !hasResults(grids) && grids.filter(itemOf).length < 2;
  const lines = isRunOn
    ? grids.flatMap((block): Block[] => (block.kind === 'line' ? splitRunOn(block) : [block]))
    : grids;
  checkLineCount(lines.length);
  const { blocks, skipped } = listsAsGrids(lines);
  if (!hasResults(blocks)) {
    const notes: string[] = [];
    const counted = cut(
      lines.map((block) => withWeightsAsRolls(block, notes)),
      true,
    );
    return { blocks: hasResults(counted) ? counted : listsAsGrids(lines.map(withRollFirst), true).blocks, notes };
  }
  const names = listed([...new Set(skipped.slice(0, 20).map((at) => nameOf(lines, at)))]);
  return {
    blocks,
    notes: names ? [`Skipped ${count(skipped.length, 'numbered list')} with no sign of dice: ${names}.`] : [],
  };
}

/** "On a 1, you lose an eye." Beside a table, such a line is part of a result, so this is a last resort. */
const withRollFirst = (block: Block): Block =>
  block.kind === 'line'
    ? { ...block, text: block.text.replace(/^(?:on|if you roll) an? (?:roll of )?(\d[^,:]{0,12})[,:] /i, '$1: ') }
    : block;

/** What to call a grid or a list that is skipped. */
function nameOf(blocks: Block[], at: number): string {
  const block = blocks[at] as Line | Grid;
  const own = block.kind === 'line' ? block.text : textsOf(block.rows[0]?.cells ?? []).join(', ');
  const title = block.kind === 'grid' && block.title;
  return quoted(clip(title || titleIn(linesAbove(blocks, at))?.text || own, 40));
}

/** Tables under one heading may each be named over their one column of results. */
function withHeadersAsTitles(found: Found[]): Found[] {
  const titleOf = ({ title, headings }: Found) => title ?? headings.at(-1);
  return found.map((one) => {
    const [header, another] = one.grid.header;
    const alike = found.filter((other) => other !== one && titleOf(other) === titleOf(one));
    const isOwn = header?.includes(' ') && !another && alike.every(({ grid }) => grid.header[0] !== header);
    return alike.length && isOwn ? { ...one, title: header } : one;
  });
}

type Table = DraftTable & Placed & { headings: string[] };

function tableOf({ at, title, headings, dice, grid: whole }: Found, grid: RollGrid): Table {
  const own = grid.title && grid.title !== whole.title ? asTitle(grid.title) : title;
  const [header = ''] = grid.header;
  const plain = own || headings.at(-1);
  // "d20 | Fire damage" names its table as well as any heading.
  const name = isDamageHeading(header) && !damageTypesIn(plain ?? '').length ? header : plain;
  checkResultCount(grid.rows.length, name);
  const read = entryReader(grid.header, grid.rows);
  const table: Table = { at, name, headings, dice: grid.dice ?? dice, rows: [] };
  table.fault = faultIn(() => {
    const rows = grid.rows.map(
      (row): DraftRow => ({ where: row.where, roll: row.roll, links: row.links, ...read(row) }),
    );
    table.rows = withOwnNames(rows.filter((row) => row.name || looksLikeDate(row.roll)));
    if (rows.length > 2 && 2 * table.rows.length < rows.length)
      refuse(
        'Most of its rolls have no result beside them. Put each beside its range, like “5-7 Gash”, or upload the workbook if cells were merged.',
      );
    if (rows.length && rows.every(({ name, text }) => !/\p{L}/u.test(withoutDice(`${name} ${text}`))))
      refuse('Its results are only numbers. Give each one a name.');
  });
  return table;
}

/** In "Arm - Broken wrist: …", "Arm - Sprain: …", what every row starts with is only half of its name. */
function withOwnNames(rows: DraftRow[]): DraftRow[] {
  const isShared =
    rows.length > 2 && rows.every(({ name, text }) => name === rows[0]?.name && /^[^.:\n]{2,40}: /.test(text));
  if (!isShared) return rows;
  return rows.map((row) => {
    const { name, text } = splitEntry(row);
    return { ...row, name: `${row.name} - ${name}`, text };
  });
}

/** Lines of a result that start with rolls are a table inside it. */
function withAlternativesMarked(row: DraftRow): DraftRow {
  const lines = row.text.split('\n');
  const isRolled = (text: string) => itemOf({ kind: 'line', where: row.where, text }, 0) && /^[([]?\d/.test(text);
  if (lines.filter(isRolled).length < 2) return row;
  return { ...row, text: lines.map((line) => (isRolled(line) ? `• ${line}` : line)).join('\n') };
}

/** A table of names is sometimes gone through again, roll by roll, to explain them. */
function withRepeatsMerged(tables: Table[]): Table[] {
  const sizeOf = ({ rows }: Table) => sum(rows.map(({ text }) => text.length));
  const keyed = (row: DraftRow) => `${rangesIn([row])} ${keyOf(row.name)}`;
  return tables.filter((table, index) => {
    const earlier = tables[index - 1];
    if (!earlier || 2 * sizeOf(earlier) >= sizeOf(table) || damageTypesIn(table.name ?? '').length) return true;
    const named = new Set(earlier.rows.map(keyed));
    if (2 * table.rows.filter((row) => named.has(keyed(row))).length <= table.rows.length) return true;
    // One explanation may serve two results, under a name of its own.
    const rolls = earlier.rows.map((row) => ({ row, ranges: rangesIn([row]) }));
    const served = table.rows.map((row) => {
      const [own, words] = [rangesIn([row]), keyOf(row.name).split(' ')];
      const isInName = (one: DraftRow) =>
        keyOf(one.name)
          .split(' ')
          .every((word) => words.includes(word));
      return rolls.filter((one) => overlap(one.ranges, own) && isInName(one.row));
    });
    if (!served.every(({ length }) => length)) return true;
    for (const [at, { text }] of table.rows.entries())
      for (const { row } of served[at] ?? []) row.text = joinLines(row.text, text);
    return false;
  });
}

/** "Minor", under "Fire", is "Fire: Minor": for its damage type, or to tell it from another "Minor". */
function withParentsNamed(tables: Table[]): DraftTable[] {
  return tables.map(({ at: _, headings, ...table }) => {
    const { name = '' } = table;
    const parents = headings.filter((heading) => heading !== name);
    const isShared = tables.some((other) => other.name === name && other.headings.join() !== headings.join());
    const parent = (!damageTypesIn(name).length && parents.findLast(isDamageHeading)) || (isShared && parents.at(-1));
    return parent ? { ...table, name: `${parent}: ${name}` } : table;
  });
}

function leftOut(blocks: Block[], used: Set<Block>): string[] {
  const grids = blocks.flatMap((block, at) => (block.kind === 'grid' && !used.has(block) ? [nameOf(blocks, at)] : []));
  const isText = (block: Block): block is Line => block.kind === 'line' && !isTitle(block) && !isHeaderLine(block);
  const lines = blocks.filter(isText).filter((line) => !used.has(line));
  const first = quoted(clip(lines[0]?.text ?? '', 40));
  return [
    ...(grids.length ? [`Skipped for having no column of rolls: ${listed([...new Set(grids)])}.`] : []),
    ...(lines.length ? [`Left out ${count(lines.length, 'line')} of text that no result claims, from ${first}.`] : []),
  ];
}
