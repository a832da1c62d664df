import { marked } from 'marked';
import { parseFormula } from '../../../engine/dice.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { BLANK, type Block, type Grid, type Line } from '../blocks.ts';
import { checkLineCount } from '../draft.ts';
import { fromPlain, type Words } from '../markup.ts';
import { fromHtml, htmlBlocks } from './html.ts';
import { withPrintUndone } from './typed/print.ts';
import { joinerOf, RULE } from './typed/wrapped.ts';

const WIKI_LINK = /!?\[\[([^[\]\n]{1,200})\]\]/g;
/** Obsidian's `dice: 1d4|avg`, which is often followed by the same dice in brackets. */
const DICE_ROLLER = /`dice(?:-mod)?: ?([^`|\n]{1,40})[^`\n]{0,80}`(?: \(`[^`\n]{1,40}`\))?/g;

/** The same roller, on the table that has this block id. */
const TABLE_ROLLER = /`dice: ?\[\[[^[\]^\n]{0,100}\^([\w-]{1,64})\]\]`/g;

const HIGHLIGHTED = /==(?=\p{L})([^=\n]{1,200})(?<=\S)==/gu;

/** Homebrewery's `{{color:red words}}`. */
const STYLED = /\{\{[^\s{}]{1,100} ([^{}]{0,400})\}\}/g;

/** Its styles for an image or a line, and the mark that parts a term from its meaning. */
const BREW_MARKS = /(?<=\)|^) ?\{[\w-]+:[^{} ][^{}]{0,200}\}|(?<=[^\s:|]) ?::(?= )/g;

/** Leaves the words of `[[page#part|words]]`. Dice keep their brackets. */
function withLinksAsWords(markdown: string): string {
  return markdown
    .replace(TABLE_ROLLER, (_, id: string) => `Roll on the ${id.replaceAll('-', ' ')} table.`)
    .replace(DICE_ROLLER, '$1')
    .replace(STYLED, '$1')
    .replace(/@(?=\[[^[\]]{1,200}\]\()|\[roll:([^[\]]{1,20})\]/g, '$1')
    .replace(HIGHLIGHTED, '$1')
    .replace(BREW_MARKS, '')
    .replace(WIKI_LINK, (link, target: string) => {
      if (link.startsWith('!') || /^(?:file|image|category):/i.test(target)) return '';
      return target.startsWith('/') || parseFormula(target) ? link : target.replace(/^.*[|#]\^?/, '');
    });
}

/** A bold name whose marks an editor has tangled: `__Limp_._\*`. */
const TANGLED_BOLD = /^[*_]{2,3}([^*_\\\n]{1,64})[*_]{1,2}\.[*_][*_\\]{0,3}(?= )/;

export function fromMarkdown(markdown: string): Words {
  const text = withLinksAsWords(markdown).replace(TANGLED_BOLD, '**$1.**');
  // Longer than any result, and slow to parse.
  if (!/[*_`~<&\\]|\][([]/.test(text) || text.length > 2 * LIMITS.resultText) return fromPlain(text);
  const html = marked.parseInline(text.replace(/\[([^[\]]{1,80})\]\[[^[\]]{0,40}\]/g, '$1'), {
    async: false,
    gfm: false,
  });
  // Bold that was typed with a space on the wrong side, or closed twice, is left by the parser.
  return fromHtml(html.replace(/\*{2,3}([^*\n]{1,100})\*{2,3}/g, '<b>$1</b> ').replace(/\*{2,}/g, ''));
}

/** A line as it was typed, or several that one paragraph or table row was wrapped over. */
interface Typed {
  number: number;
  text: string;
}

/** Reads Markdown, and so plain text. It goes by lines, which a lexer would not number, and forgives more than one. */
export function markdownBlocks(markdown: string): Block[] {
  const blocks: Block[] = [];
  const lines = linesOf(markdown);
  let grid: Grid | undefined;
  let runsOn = false;
  for (let at = 0; at < lines.length; at++) {
    const { number, text } = lines[at] as Typed;
    const where = `Line ${number}`;
    const [before, after] = [blocks.at(-1), lines[at + 1]?.text ?? ''];
    if (/^\s*<table\b/i.test(text)) {
      const end = tableEnd(lines, at);
      const html = lines.slice(at, end + 1).map((line) => line.text);
      for (const block of htmlBlocks(html.join('\n'))) blocks.push(block);
      [at, grid] = [end, undefined];
    } else if (RULE.test(text)) {
      const isUnderline = runsOn && /^(?:={3,}|-{3,})\s*$/.test(text) && before?.kind === 'line';
      if (isUnderline && isShortTitle(before)) before.heading = text.startsWith('=') ? 1 : 2;
      if (!/[|+]/.test(text)) grid = undefined;
      runsOn = false;
    } else if (isRow(text, after, grid)) {
      if (!grid) {
        grid = { kind: 'grid', rows: [] };
        blocks.push(grid);
      }
      const above = grid.rows.at(-1)?.cells;
      const cells = cellsOf(text);
      // Under a merged roll, the row only goes on with the one above.
      const merged = (at: number) => (!MERGED.test(cells[0]?.text ?? '') && above?.[at]) || BLANK;
      grid.rows.push({ where, cells: cells.map((cell, at) => (MERGED.test(cell.text) ? merged(at) : cell)) });
    } else {
      const line = lineOf(text, where, runsOn);
      if (line.text) blocks.push(line);
      [grid, runsOn] = [undefined, Boolean(line.text)];
    }
  }
  return renumbered(blocks);
}

/** Markdown numbers a list itself, so its items may all be typed as `1.`. */
function renumbered(blocks: Block[]): Block[] {
  const isOne = (block?: Block): block is Line =>
    block?.kind === 'line' && !block.margin && !block.heading && block.text.startsWith('1. ');
  let number = 0;
  return blocks.map((block) => {
    const isIndented = block.kind === 'line' && /^\s/.test(block.margin ?? '');
    number = isOne(block) ? number + 1 : isIndented ? number : 0;
    if (!isOne(block)) return block;
    return { ...block, text: block.text.replace('1', `${number}`), lead: block.lead?.replace('1', `${number}`) };
  });
}

/** A cell that is one with the cell above, in Homebrewery, DokuWiki or by a ditto mark. */
const MERGED = /^(?:\^{1,2}|:::|["〃])$/;

const isShortTitle = ({ text, runsOn }: Line): boolean => !runsOn && /^\D.{0,62}[^.]$/.test(text);

const hasPipe = (text: string): boolean => /(?<!\\)\|/.test(withLinksAsWords(text));

/** A table needs no row of dashes, but a lone line with a pipe in it is text. */
const isRow = (text: string, after: string, grid?: Grid): boolean =>
  hasPipe(text) && !/^\s*#+ [^|]{2}/.test(text) && Boolean(grid || /^\s*\|/.test(text) || hasPipe(after));

/** A converter puts `<br>` wherever the print had wrapped: in mid-word, mid-sentence, or inside a bold name. */
const unwrapped = (cell: string): string =>
  cell
    .replace(/(?<=\p{Ll})-<br ?\/?>(?=\p{Ll})/gu, '')
    .replace(/(?<=[\p{L},]) ?<br ?\/?>(?=[\p{Ll}(])/gu, ' ')
    .replace(/^\*\*([\p{L} ]+)\*\*<br ?\/?>\*\*([\p{L} ]+)\*\*$/u, '**$1 $2**');

const cellsOf = (row: string): Words[] =>
  withLinksAsWords(row)
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => fromMarkdown(unwrapped(cell.trim())));

function tableEnd(lines: Typed[], start: number): number {
  let depth = 0;
  for (let at = start; at < lines.length; at++) {
    for (const [tag] of lines[at]?.text.matchAll(/<\/?table\b/gi) ?? []) depth += tag.includes('/') ? -1 : 1;
    if (depth <= 0) return at;
  }
  return lines.length - 1;
}

function lineOf(typed: string, where: string, runsOn: boolean): Line {
  const [start = '', margin, hashes] = /^(\s*(?:[-*+] |[•●▪◦·]\s?)?)\s*(#{1,6}(?!#))?/.exec(typed) ?? [];
  const level = hashes?.length ?? (Number(/^\s*<h([1-6])/i.exec(typed)?.[1]) || undefined);
  const rest = typed.slice(start.length).trim();
  // A tab, or a run of spaces, parts the columns of a table that was copied from a page.
  const words = fromMarkdown(
    level ? rest.replace(/ #+$| ?\{[#:][^{}]*\}$/, '') : rest.replace(/ ?\t\s*| {3,}/g, ' | '),
  );
  return { kind: 'line', where, ...words, heading: level, margin, runsOn: runsOn && !level };
}

const UNSEEN = /<(style|script)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)|~~[^~\n]{1,500}~~|%%[^%]{1,2000}%%/gi;
const FRONT_MATTER = /^---\n(?=\n?[\w-]+:)[\s\S]{0,4000}?\n---\n/;
/** Homebrewery's breaks and blocks, a site generator's tags, Obsidian's block ids, and the targets of links. */
const FURNITURE =
  /^\s*(?:\\(?:page|column)\w*|\{\{[^{}]*|\{\{(?:pageNumber|footnote).*|\}\}|\{[:%].*\}|\^[\w-]+|`dice:.*`|\[[^[\]]+\]: \S+.*|```.*)$/;

/** Who posted and when, as Discord's messages are copied. */
const POSTED =
  /^.{0,40} [—–] (?:(?:Today|Yesterday) at |[\d/.-]{6,10},? |(?=\S+ [AP]M))\d{1,2}:\d\d(?: [AP]M)?$|^\[\d{1,2}:\d\d(?: [AP]M)?\]$/;

const FORUM_TAG =
  /\[(\/?)(?:(b)|[iu]|(?:size|color|font|quote|url|center)(?:=[^\]\n]{1,200})?)\](?![(:]|\[(?!\/|t[rdh]|br|[bi]\]))/gi;

const FORUM_LAYOUT = /\[(\/?)(table|t[rdh]|h[1-6]|br|p|[ou]l|li)(?:[=:][^\]\n]{0,100})?\](?![(:])/gi;

const blanked = (text: string): string => text.replace(/[^\n]+/g, '');

/** What isn't shown is blanked, so that line numbers hold. */
function linesOf(markdown: string): Typed[] {
  const shown = markdown
    .replace(FRONT_MATTER, (matter) => {
      const title = /^title: *["']?(.*?)["']?$/m.exec(matter)?.[1];
      return (title ? `# ${title}` : '') + blanked(matter);
    })
    .replace(UNSEEN, blanked)
    .replace(FORUM_TAG, (_, end: string, isBold?: string) => (isBold ? `<${end}b>` : ''))
    .replace(FORUM_LAYOUT, '<$1$2>');
  const lines: Typed[] = [];
  let above = '';
  const typedLines = withPrintUndone(shown.replaceAll('\u00a0', ' ').split('\n'));
  for (const [index, typed] of typedLines.entries()) {
    if (typed === undefined) continue;
    const unquoted = typed.trimEnd().replace(/^(?: {0,3}>(?![\d=]) ?)+(?:\[![\w-]+\][+-]? ?)?/, '');
    const text = FURNITURE.test(unquoted) || POSTED.test(unquoted) ? '' : unquoted.replace(/ \(edited\)$/, '');
    const last = lines.at(-1);
    const joiner =
      last && last.text.length < LIMITS.resultText
        ? joinerOf(last.text, above, text.trim(), typedLines.slice(index, index + 6))
        : undefined;
    if (last && joiner !== undefined) last.text = (joiner ? last.text : last.text.slice(0, -1)) + joiner + text.trim();
    else if (text || above) lines.push({ number: index + 1, text });
    above = text;
  }
  checkLineCount(lines.filter(({ text }) => text).length);
  return lines;
}
