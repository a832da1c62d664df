import { LIMITS } from '../../../engine/limits.ts';
import { parseDice } from '../../../engine/tables/dice.ts';
import type { Range } from '../../../engine/tables/lookup.ts';
import { tidy } from '../../../engine/words.ts';
import { damageTypesIn } from '../../words/damage.ts';
import type { Block, Line } from '../blocks.ts';
import { trimJoiners } from '../entry.ts';
import { diceIn, spanOf, withoutDice } from '../ranges.ts';
import { USUAL_FACES } from '../rolls.ts';

/** How far above a table its introduction may start. */
const INTRODUCTION = 12;

/** "Treatment: …", and the other labels that part of a result may have. */
export const isField = (text: string): boolean =>
  /^(?:treatment|cure|remedy|healing|recovery|duration|deadline|location|effects?|description|penalty)\b ?[:.–—-]/i.test(
    text,
  );

/** "d20 Injury Effect Time to heal": dice, the header of the names, and others after it. */
export const hasColumns = ({ text, heading }: Line): boolean =>
  heading === undefined &&
  /^(?:\d?d\d+|Roll|#) (?:Lingering )?(?:Injury|Wound|Name|Outcome|Result) (?!Table|Chart|Roll|List)\p{Lu}[\p{L} ()]{0,80}$/u.test(
    text,
  );

/** Nothing but dice and the words that head columns. */
const hasOnlyColumnNames = (text: string): boolean =>
  text.length <= 100 &&
  /^(?:\P{L}|\b(?:roll|a|dice|injury|wound|name|type|results?|outcome|effects?|description|details|treatment|cure|duration|healing|time|notes)\b)*$/iu.test(
    withoutDice(text.replace(/(?<=^\d?d\d+ )lingering (?=injury)/i, '')),
  ) &&
  /\p{L}/u.test(text);

export const isColumnName = (line: Line): boolean => hasOnlyColumnNames(line.text) || hasColumns(line);

/** "d20", "Roll 3d6:", "d20 Injury": dice and column headers, with no name among them. */
export const isHeaderLine = (line: Line): boolean =>
  isColumnName(line) && (diceIn(line.text).length > 0 || /^(?:roll|dice|result|# )/i.test(line.text));

/** Whether a header reaches to here. One that was pasted may have a line for each column. */
export function endsHeader(blocks: Block[], at: number, columns = 6): boolean {
  const block = blocks[at];
  if (block?.kind !== 'line' || block.heading !== undefined || !isColumnName(block)) return false;
  return isHeaderLine(block) || (columns > 1 && endsHeader(blocks, at - 1, columns - 1));
}

/** Short, and no sentence. */
export function isTitle(line: Line): boolean {
  const { text, heading, margin } = line;
  if (heading !== undefined) return true;
  const isSentence = /[.!?,;]$|^\(.*\)$|: \S| \| /.test(text) && !/^table\b/i.test(text);
  const leadsIn = (text.endsWith(':') || /^(?:roll|posted|by) /i.test(text)) && text.split(' ').length > 4;
  return (
    text.length <= LIMITS.name &&
    /^[^\p{Ll}]*\p{L}/u.test(text) &&
    !isSentence &&
    !leadsIn &&
    !margin?.trim() &&
    !isField(text)
  );
}

/** The lines between a block and whatever else is above it. */
export function linesAbove(blocks: Block[], at: number): Line[] {
  const near = blocks.slice(Math.max(0, at - INTRODUCTION), at);
  return near.slice(near.findLastIndex(({ kind }) => kind !== 'line') + 1) as Line[];
}

/** The line that names what follows these lines, if one does. */
export function titleIn(lines: Line[]): Line | undefined {
  const named = lines.filter((_, at) => !endsHeader(lines, at));
  const [last, heading] = [named.at(-1), named.findLast((line) => line.heading !== undefined)];
  const isCaption = last && isTitle(last) && (!heading || last.lead === last.text || /^table\b/i.test(last.text));
  if (isCaption) return last;
  // "**Crushed.** Roll on the table below."
  if (last?.lead && last.lead !== last.text && /\b(?:table|roll)/i.test(last.text) && !isField(last.text) && !heading)
    return { ...last, text: last.lead };
  const below = named.slice(heading ? named.indexOf(heading) + 1 : named.length);
  const typed = below.findLast((line) => isTitle(line) && isDamageHeading(line.text));
  return typed ?? heading ?? named.findLast(isTitle);
}

/** A title without its dice, its number or "continued". */
export const asTitle = (text: string): string =>
  trimJoiners(
    tidy(text.slice(0, 200))
      .replace(/\(?\bcont(?:inued|'d|\.)\)?$/i, '')
      .replace(/(?<=\S) \(roll (?:an? )?\d{0,3}d\d[^()]*\)$/i, '')
      .replace(/\(?(?:roll (?:an? )?)?\b\d{0,3}d[\d%]{1,4}\)?:?$/i, '')
      .replace(/^table(?: [\d.–-]+)?[:.] /i, ''),
  );

const BESIDE_A_TYPE = /^(?:and|or|damage|lingering|injur(?:y|ies)|wounds?|critical|crits?|hits?|tables?|weapons?|)$/;

/** A heading like "Fire and cold damage", which holds for every table under it. */
export const isDamageHeading = (text: string): boolean =>
  damageTypesIn(text).length > 0 &&
  text
    .toLowerCase()
    .split(/\P{L}+/u)
    .every((word) => BESIDE_A_TYPE.test(word) || damageTypesIn(word).length);

/** The dice that the text above a table gives it. An introduction may have dice that aren't the table's. */
export function diceAbove(lines: Line[], ranges: Range[]): string | undefined {
  const [low, high] = spanOf(ranges);
  const mentions = lines.flatMap((line) =>
    diceIn(line.text).flatMap((text) => {
      const dice = parseDice(text);
      return dice ? [{ line, ...dice }] : [];
    }),
  );
  const last = Math.max(...ranges.flat().filter(Number.isFinite));
  const exact = mentions.findLast(
    ({ name, lowest, highest }) =>
      (highest === high || (high === Infinity && highest >= last && highest < 2 * last)) &&
      (lowest === low || name === 'd66'),
  );
  const title = titleIn(lines);
  const isWholeDie = low === 1 && USUAL_FACES.includes(high);
  const stated = mentions.findLast(
    ({ line, highest }) =>
      line === title || (isHeaderLine(line) && (highest === high || lines.slice(-2).includes(line))),
  );
  const rolled = mentions.findLast(
    ({ line, plus, highest }) =>
      !plus && /\b(?:roll|throw (?:an? )?\d?d\d)/i.test(line.text) && 2 * highest >= last && highest <= 2 * last,
  );
  return (stated ?? exact ?? (isWholeDie ? undefined : rolled))?.name;
}

/** A document has its captions under its tables if it has as many of each, and every caption is there. */
export function withCaptionsAbove(blocks: Block[]): Block[] {
  const isCaption = (block?: Block) => block?.kind === 'line' && /^table(?: [\d.–-]+)?[:.] .{1,80}$/i.test(block.text);
  const isPair = (at: number) => blocks[at]?.kind === 'grid' && isCaption(blocks[at + 1]);
  if (!blocks.every((block, at) => (block.kind === 'grid' ? isPair(at) : !isCaption(block) || isPair(at - 1))))
    return blocks;
  return blocks.map((block, at) => (isPair(at) ? blocks[at + 1] : isPair(at - 1) ? blocks[at - 1] : block) as Block);
}
