import { LIMITS } from '../../../engine/limits.ts';
import { asText, type Block, extend, type Grid, type Line } from '../blocks.ts';
import type { DraftRow } from '../draft.ts';
import { joinLines, textAfter } from '../entry.ts';
import { entryReader } from './columns.ts';
import { isField, isTitle } from './titles.ts';

/** A table, and where it is among the blocks. */
export interface Placed {
  at: number;
  rows: DraftRow[];
}

/** Text that starts with a result's name: a section under that heading, a paragraph, or a glossary's row. */
interface Passage {
  at: number;
  text: string;
  blocks: Block[];
  /** The name is only the subject of its first sentence, as it might be anywhere. */
  isLoose?: boolean;
}

/** A name without what writers vary: case, punctuation, articles, plurals, a roll before it and a tag after it. */
export const keyOf = (name: string): string =>
  (
    name
      .slice(0, 200)
      .toLowerCase()
      .replace(/^[\d\s.:–-]+(?=\p{L})|(?<=.) ?\([^()]*\)\W*$/gu, '')
      .match(/[\p{L}\d]+/gu) ?? []
  )
    .filter((word) => !/^(?:an?|the|your|or|and)$/.test(word))
    .map((word) => word.replace(/(?<=..)s$/, ''))
    .join(' ');

/** Adds to each result the passage that explains it, and returns the blocks that were used. */
export function explain(tables: Placed[], blocks: Block[]): Set<Block> {
  const passages = passagesIn(blocks, new Set(tables.flatMap(({ rows }) => rows.map(({ name }) => keyOf(name)))));
  const used = new Set<Block>();
  for (const { at, rows } of tables) {
    const end = tables.find((next) => next.at > at)?.at ?? Infinity;
    const found = rows.map((row) => {
      const all = passages.get(keyOf(row.name)) ?? [];
      const isBare = row.text
        .split('\n')
        .every((line) => line.length < 30 || /^[\p{L} ]{1,24}: /u.test(line) || /\bsee\b/i.test(line));
      const [sure, later] = [all.filter(({ isLoose }) => !isLoose), (one: Passage) => one.at > at];
      const under = (some: Passage[]) => some.find((one) => later(one) && one.at < end);
      // A result that has its own words takes no others from afar: there, the name may be another table's.
      return under(sure) ?? (isBare ? (under(all) ?? sure.find(later) ?? sure.at(-1)) : undefined);
    });
    // Where most results lead to a table, those are tables in their own right.
    const holdsTable = (passage?: Passage) => passage?.blocks.some(({ kind }) => kind === 'rolls');
    const isIndex = 2 * found.filter(holdsTable).length >= found.filter(Boolean).length;
    addFootnotes(rows, blocks.slice(at + 1, at + 6), used);
    for (const [index, passage] of found.entries()) {
      const row = rows[index] as DraftRow;
      if (!passage || (isIndex && holdsTable(passage))) continue;
      if (!row.text.includes(passage.text)) row.text = joinLines(row.text, passage.text);
      for (const block of passage.blocks) used.add(block);
    }
  }
  return used;
}

/** A star or dagger after a result's name, roll or sentence leads to the one line under the table that starts with it. */
function addFootnotes(rows: DraftRow[], below: Block[], used: Set<Block>): void {
  const lines = below.filter((block) => block.kind === 'line');
  // Markdown takes a star and a space for a bullet.
  const [bullet, ...bullets] = lines.filter(({ margin }) => margin?.trim() === '*');
  for (const row of rows) {
    const mark = row.mark ?? /(?<=[\p{L}\d.)])[*†‡]{1,3}(?=\.?$)/mu.exec(`${row.roll}\n${row.text}`)?.[0];
    const note =
      lines.find(({ text }) => mark && /^[*†‡]+/.exec(text)?.[0] === mark) ??
      (mark === '*' && !bullets.length && bullet);
    if (!note) continue;
    row.text = joinLines(row.text, note.text.replace(/^[*†‡ ]+/, ''));
    used.add(note);
  }
}

function passagesIn(blocks: Block[], names: Set<string>): Map<string, Passage[]> {
  const passages = new Map<string, Passage[]>();
  const add = (name: string, passage: Passage) => {
    const earlier = passages.get(keyOf(name)) ?? [];
    if (passage.text && earlier.length < LIMITS.tablesInSet) passages.set(keyOf(name), [...earlier, passage]);
  };
  const starts = blocks.map((block) => (block.kind === 'line' ? nameStarting(block, names) : undefined));
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'grid') {
      for (const { name, text } of glossary(block, names)) add(name, { at, text, blocks: [block] });
    }
    const name = starts[at];
    if (block.kind !== 'line' || !name) continue;
    let text = textAfter(name, block.text);
    const isLoose = text === block.text && !block.lead;
    const own: Block[] = [block];
    for (const next of blocks.slice(at + 1, endOf(blocks, starts, at, !text))) {
      if (text.length + asText(next).length >= LIMITS.resultText / 1.2) break;
      text = extend(text, asText(next));
      own.push(next);
    }
    add(name, { at, text, blocks: own, isLoose });
  }
  return passages;
}

function glossary({ rows: [header, ...rows] }: Grid, names: Set<string>): { name: string; text: string }[] {
  const titles = header?.cells.map(({ text }) => text) ?? [];
  const named = rows.filter(({ cells }) => names.has(keyOf(cells[0]?.text ?? '')) && cells.length <= titles.length);
  return named.map(entryReader(['Name', ...titles.slice(1)], named));
}

/** The longest of the names that a line starts with. A heading, or bold text, must be the name and no more. */
function nameStarting({ text, lead, heading, runsOn }: Line, names: Set<string>): string | undefined {
  const marked = heading === undefined ? lead : text;
  if (marked && names.has(keyOf(marked))) return marked;
  if (heading !== undefined) return undefined;
  const words = [...text.slice(0, LIMITS.name + 1).matchAll(/[\p{L}\d]+[)!?]?/gu)];
  // In "Limp. Your leg…", the "Your" is no part of the name, though names are compared without it.
  const starts = words.filter(([word]) => keyOf(word)).map((word) => text.slice(0, word.index + word[0].length));
  const name = starts.findLast((one) => names.has(keyOf(one)));
  if (!name || (lead && lead.length > name.length + 1)) return undefined;
  const isSetOff = /^(?:$|[:.]| ?[-–—|(])/.test(text.slice(name.length));
  return isSetOff || (!runsOn && !/^(?:an?|the|your) /i.test(name)) ? name : undefined;
}

/** "Burn: It hurts" starts a passage of its own, though no table has a Burn. */
const hasOwnName = ({ text, lead, margin = '' }: Line, above: Line): boolean =>
  !isField(text) &&
  (!margin.trim() || margin === above.margin) &&
  /^\D/.test(text) &&
  (lead !== undefined || /^\p{Lu}[\p{L}' ]{0,30}: /u.test(text));

const PART_OF_A_RESULT = /heal|recover|treat|cur(?:e|ing)|remed|effect|duration|penalt|symptom|descri|mechanic/i;

/** A section runs to the next heading. A paragraph runs to the next name, or if none comes, takes only what is plainly its own. */
function endOf(blocks: Block[], starts: (string | undefined)[], start: number, isAwaited: boolean): number {
  const level = (blocks[start] as Line).heading;
  let sure: number | undefined;
  let at = start + 1;
  for (; at < Math.min(blocks.length, start + 60); at++) {
    const block = blocks[at] as Block;
    if (block.kind !== 'line') {
      if (level === undefined) sure ??= at;
      continue;
    }
    if (block.heading !== undefined && (starts[at] || block.heading <= (level ?? Infinity))) break;
    // A subheading starts a sidebar, unless it heads the result's treatment, say, or its table.
    if (block.heading !== undefined && !PART_OF_A_RESULT.test(block.text) && blocks[at + 1]?.kind === 'line') break;
    if (level !== undefined) continue;
    const isFirst = isAwaited && at === start + 1;
    if (starts[at] && !(isFirst && starts[at] && keyOf(starts[at] ?? '') === keyOf(starts[start] ?? ''))) return at;
    if (!isFirst && (hasOwnName(block, blocks[start] as Line) || isTitle(block))) break;
    if (!isFirst && !block.runsOn && !isField(block.text) && !block.margin) sure ??= at;
  }
  return sure ?? at;
}
