import { sum } from '../../../engine/dice.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { refuse } from '../../../engine/refusal.ts';
import { damageTypesIn } from '../../words/damage.ts';
import { asText, type Block, extend, type Line, type RollGrid, type RollRow } from '../blocks.ts';
import { diceIn, isRollHeader, lastDiceIn, spanOf } from '../ranges.ts';
import { USUAL_FACES } from '../rolls.ts';
import { endsSection, type Item, isInside, itemOf, listFrom, type Page, pageOf, REACH } from './items.ts';
import { splitSideBySide, withNamesSetOff } from './run-on.ts';
import { withSubheadingsMarked } from './subheadings.ts';
import {
  diceAbove,
  endsHeader,
  hasColumns,
  isColumnName,
  isField,
  isHeaderLine,
  isTitle,
  linesAbove,
  titleIn,
} from './titles.ts';

/**
 * Makes a grid of each list of results. Gives also where the lists start that show no sign of being rolled on, which
 * stay as text unless `takesAny`.
 */
export function listsAsGrids(document: Block[], takesAny = false): { blocks: Block[]; skipped: number[] } {
  const page = withSubheadingsMarked(pageOf(withFirstRollRestored(withBulletsNumbered(document))));
  const numbered = page.blocks;

  const blocks: Block[] = [];
  const skipped: number[] = [];
  let lastShape: string | undefined;
  const underSubheadings = new Map<Item | undefined, Item[]>();

  for (let at = 0; at < numbered.length; at++) {
    const first = page.items[at];
    const list = underSubheadings.get(first) ?? (first ? listFrom(first, page) : []);
    const above = first ? linesAbove(blocks, blocks.length) : [];
    const isList = list.length > 1 || Boolean(first?.line.text && spanOf(first.ranges)[0] <= 1);
    const shape = `${first?.style} ${list.map(({ roll }) => roll)}`;
    const isLikeLast = shape === lastShape && list.length > 3 && above.at(-1)?.heading !== undefined;
    if (first && (underSubheadings.has(first) || isLikeLast || isRolledOn(list, above, page) || (takesAny && isList))) {
      // What comes after a subheading is a grid of its own, to be joined to this one.
      const cut = list.findIndex((item, index) =>
        numbered
          .slice((list[index - 1] ?? item).at, item.at)
          .some((block) => !first.line.heading && endsSection(block, first)),
      );
      refuseCentredRolls(first, above);
      lastShape = shape;
      const part = cut < 0 ? list : list.slice(0, cut);
      underSubheadings.set(list[part.length], list.slice(part.length));
      const ends = [...part.slice(1).map((item) => item.at), endOfLast(part, page)];
      const rows = part.map((item, index) => rowOf(item, numbered.slice(item.at + 1, ends[index])));
      blocks.push(gridOf(withNamesSetOff(splitSideBySide(rows), above.slice(-3).some(hasColumns)), above.at(-1)));
      at = (ends.at(-1) as number) - 1;
      continue;
    }

    if (list.length > 1 && first?.line.heading === undefined) skipped.push(at);
    for (const item of list) page.items[item.at] = undefined;
    blocks.push(numbered[at] as Block);
  }
  return { blocks, skipped };
}

/** Some PDF readers put a roll halfway down its text. There is then no telling which lines belong to which result. */
function refuseCentredRolls({ line }: Item, above: Line[]): void {
  const [header, opening] = above.slice(-2);
  if (header && opening && isHeaderLine(header) && /^(?!.*\b[Rr]oll\b).{60,}[\p{Ll},]$/u.test(opening.text))
    refuse(`${line.where} has its roll in the middle of its text. Put each roll before the words of its result.`);
}

/** Bullets under a line that names dice are its results, if there is one for each total. */
function withBulletsNumbered(document: Block[]): Block[] {
  const isBullet = (block?: Block) => block?.kind === 'line' && Boolean(block.margin?.trim());
  const blocks = [...document];
  for (const [at, block] of document.entries()) {
    const dice = block.kind === 'line' && !isBullet(block) && isBullet(document[at + 1]) && lastDiceIn(block.text);
    if (!dice || block.kind !== 'line' || (!isTitle(block) && !ASKS_FOR_A_ROLL.test(block.text))) continue;
    let end = at + 1;
    while (isBullet(document[end])) end++;
    const bullets = document.slice(at + 1, end) as Line[];
    if (bullets.length !== dice.highest - dice.lowest + 1 || bullets.some(itemOf)) continue;
    for (const [index, line] of bullets.entries()) {
      const roll = `${dice.lowest + index}. `;
      blocks[at + 1 + index] = { ...line, text: roll + line.text, lead: line.lead && roll + line.lead };
    }
  }
  return blocks;
}

/** Text copied from a scan often loses the lone `1`. Then its result stands between the header and the `2`. */
function withFirstRollRestored(blocks: Block[]): Block[] {
  return blocks.flatMap((block, at) => {
    if (block.kind !== 'line' || !endsHeader(blocks, at - 1) || isColumnName(block) || itemOf(block, at)) return block;
    const next = blocks
      .slice(at + 1, at + 8)
      .map(itemOf)
      .find(Boolean);
    const isLost = next && !next.line.text && spanOf(next.ranges)[0] === 2 && !isTitle(block);
    return isLost ? [{ ...block, text: '1', lead: undefined }, block] : block;
  });
}

const ASKS_FOR_A_ROLL = /\broll (?:an? )?\d?d\d[^.]{0,60}[.:]?$/i;

/** Steps, chapters and credits are numbered too. */
function isRolledOn(list: Item[], above: Line[], { blocks }: Page): boolean {
  const ranges = list.flatMap((item) => item.ranges);
  const [low, high] = spanOf(ranges);
  if (list.length < 2 && low === high) return false;
  // Dice before the list's title are another section's, unless they are called for.
  const titled = above.indexOf(titleIn(above) as Line);
  const own = above.filter((line, at) => at >= titled || /^\d?d\d+$|\broll/i.test(line.text));
  const dice = lastDiceIn(diceAbove(own, ranges) ?? '');
  const [first, last] = [list[0] as Item, list.at(-1) as Item];
  // "Nat 1" and "Nat 20" alone are two special cases of some other roll.
  const isJustEnds = ranges.length === 2 && high - low > 5 && ranges.every(([from, to]) => from === to);
  if (dice?.highest === high && !isJustEnds && (list.length > 1 || low === dice.lowest)) return true;
  if (list.length < 2 || low > 111) return false;
  const header = above.at(-1);
  // "3+ wounds" may start any line, so it takes several such.
  const hasSpans = ranges.some(([from, to]) => from < to && (Number.isFinite(to - from) || list.length > 2));
  if (hasSpans || (header && isHeaderLine(header))) return true;
  if (first.line.heading !== undefined || blocks.slice(first.at, last.at).some(({ kind }) => kind !== 'line'))
    return false;
  // A long paragraph may mention wounds in passing. Only its last words lead into the list.
  const title = `${titleIn(above)?.text} ${header?.text.split('. ').at(-1)?.slice(-80)}`;
  const isAboutInjury = /\b(?:roll|table|injur|wound|scar|crit)/i.test(title) || damageTypesIn(title).length > 0;
  return isAboutInjury && list.length >= 6 && USUAL_FACES.includes(high / low);
}

/** Nothing marks where the last result ends, so it takes what is plainly its own, or as much as the others have. */
function endOfLast(list: Item[], { blocks, items }: Page): number {
  const last = list.at(-1) as Item;
  const others = list.slice(1).map((item, index) => blocks.slice((list[index] as Item).at + 1, item.at));
  const isParagraph = (block: Block) => block.kind === 'line' && !block.runsOn;
  const paragraphs = others.map((own) => own.filter(isParagraph).length).sort((a, b) => a - b);
  const fewestLines = others.length > 2 ? Math.min(...others.map(({ length }) => length)) : 0;
  let spare = paragraphs[paragraphs.length >> 1] ?? 0;
  const lengthOf = (some: Block[]) => sum(some.map((block) => asText(block).length));
  const longest = Math.max(0, ...others.map((own, index) => lengthOf([(list[index] as Item).line, ...own])));
  let isInInner = false;
  let at = last.at + 1;
  for (; at < Math.min(blocks.length, last.at + REACH); at++) {
    const [block, item, before] = [blocks[at] as Block, items[at], blocks[at - 1] as Block];
    const isFirst = at === last.at + 1;
    if (endsSection(block, last)) break;
    if (block.kind !== 'line' || item) {
      const isAnnounced =
        before.kind === 'line' && (isFirst || before.runsOn || !isTitle(before)) && ASKS_FOR_A_ROLL.test(before.text);
      isInInner =
        isAnnounced || Boolean(item && (isInside(item, last) || (isInInner && item.style === items[at - 1]?.style)));
      if (isInInner) continue;
      break;
    }
    const isAwaited = at <= last.at + fewestLines || (!last.line.text && (isFirst || before.kind !== 'line'));
    const isOwn = isAwaited || last.line.heading !== undefined || isField(block.text) || /^\s/.test(block.margin ?? '');
    const isNextTitle = isHeaderLine(block) || (isTitle(block) && at + 1 < blocks.length);
    const isExplanation = list.some(({ line }) => line.text && block.text.startsWith(line.text.split(/ \d/)[0] ?? ''));
    // Text from a PDF has no blank lines, so the prose after a table runs straight on from its last row.
    const isOverlong =
      others.length > 2 && block.text.length > 150 && lengthOf(blocks.slice(last.at, at + 1)) > 1.5 * longest;
    if (isParagraph(block)) spare--;
    if (!isOwn && (isNextTitle || isExplanation || isOverlong || (isParagraph(block) && spare < 0))) break;
  }
  return at;
}

function rowOf({ line, roll }: Item, after: Block[]): RollRow {
  const own = after.filter((_, at) => !isPageFurniture(after, at));
  const [first] = line.text ? [line] : own;
  let text = line.text;
  for (const block of own) if (text.length <= LIMITS.resultText) text = extend(text, asText(block));
  return { where: line.where, roll, cells: [{ text, lead: first?.kind === 'line' ? first.lead : undefined }] };
}

/** A page break leaves its number, the running title in capitals beside that, and the table's header again. */
function isPageFurniture(blocks: Block[], at: number): boolean {
  const block = blocks[at] as Block;
  if (block.kind !== 'line') return false;
  const isNumber = (one?: Block) => one?.kind === 'line' && /^\d+$/.test(one.text);
  const isRunningTitle = !/\p{Ll}/u.test(block.text) && (isNumber(blocks[at - 1]) || isNumber(blocks[at + 1]));
  const isHeader = isHeaderLine(block) && diceIn(block.text).length > 0 && /^\d?d\S+ \p{Lu}/u.test(block.text);
  return isNumber(block) || isRunningTitle || isHeader;
}

/** Lines that were copied from a table keep their columns, under the header if that came too. */
function gridOf(rows: RollRow[], above?: Line): RollGrid {
  const [roll = '', ...header] = above?.text.split(' | ') ?? [];
  const parted = rows.map(({ cells }) => cells[0]?.text.split(' | ') ?? []);
  const isHeaded = header.length > 0 && isRollHeader(roll) && parted.every(({ length }) => length <= header.length);
  if (!isHeaded || header.length < 2)
    return { kind: 'rolls', dice: isHeaded ? diceIn(roll)[0] : undefined, header: [], rows };
  const cut = rows.map((row, index) => ({ ...row, cells: parted[index]?.map((text) => ({ text })) ?? [] }));
  return { kind: 'rolls', dice: diceIn(roll)[0], header, rows: cut };
}
