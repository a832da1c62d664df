import { Parser } from 'htmlparser2';
import { LIMITS } from '../../../engine/limits.ts';
import { refuse } from '../../../engine/refusal.ts';
import { figure } from '../../../engine/words.ts';
import { refuseNesting } from '../../json.ts';
import { asWords, BLANK, type Block, type Grid, type GridRow, textsOf } from '../blocks.ts';
import { fromPlain, type Words } from '../markup.ts';
import { parseRoll } from '../ranges.ts';

const BOLD = /^(?:b|strong|h[1-6]|dt|summary)$/;
const BREAK = /^(?:p|div|li|[oud]l|d[td]|hr|h[1-6]|blockquote|section|article|pre|title|summary|figcaption)$/;
const UNSEEN = /^(?:script|style|nav|footer|noscript|svg|select|button|template|s|del|strike)$/;
/** A wiki's "[edit]" links and footnote marks, and a page's furniture. */
const UNSEEN_CLASS =
  /(?:^| )(?:mw-editsection|reference|headerlink|toc|pageNumber|footnote|attribution|artist|sortkey)(?: |$)/;
/** What may come before a bold name without being part of it: a roll, as in `5 to 7.` */
const BEFORE_A_NAME = /^(?:\P{L}|\b(?:to|or|more|less)\b){0,30}$/u;
const CLASS_RULE = /(?<=^|\})\.([\w-]{1,40})\{([^{}]{1,500})(?=\})/g;
const NOTE_MARK = /^\W{0,3}\d+\W*$|^\[[a-z]{1,2}\]$/;
const WIDEST_SPAN = 50;

interface Cell {
  blocks: Block[];
  across: number;
  down: number;
}

interface OpenTable {
  caption: Block[];
  rows: Cell[][];
  /** Where the table goes once it is closed. */
  outside: Block[];
}

/** Gathers a page's lines and grids as the parser meets its tags. */
class Page {
  readonly blocks: Block[] = [];
  private into = this.blocks;
  private readonly tables: OpenTable[] = [];
  /** The next number of each open list, if it is numbered. */
  private readonly lists: (number | undefined)[] = [];
  /** Each open element, with what it inherits. */
  private readonly open: { tag: string; isBold: boolean; isUnseen: boolean; isPre: boolean; heading?: number }[] = [];
  /** What each class looks like. Google Docs marks bold and struck-out words in no other way. */
  private readonly styles = new Map<string, string>();
  private text = '';
  private lead = '';
  private isLeading = true;
  private runsOn = false;
  private margin = '';

  private readonly keepsNewlines: boolean;

  constructor(keepsNewlines: boolean) {
    this.keepsNewlines = keepsNewlines;
  }

  onopentag(tag: string, { class: classes = '', style: own = '', ...attributes }: Record<string, string>): void {
    const style = tag === 'span' ? [own, ...classes.split(' ', 20).map((name) => this.styles.get(name))].join() : own;
    const { isBold = false, isUnseen = false, isPre = false, heading } = this.open.at(-1) ?? {};
    if (!isUnseen) this.begin(tag, attributes);
    if (this.tables.length > LIMITS.nesting) refuseNesting();
    if (this.open.length >= LIMITS.openHtmlTags)
      refuse(
        `This page has more than ${figure(LIMITS.openHtmlTags)} tags open at once, which is the limit. Paste its table instead.`,
      );
    const weight = /font-weight: ?(\w+)/.exec(style)?.[1];
    this.open.push({
      tag,
      isBold: weight ? /bold|[6-9]00/.test(weight) : isBold || BOLD.test(tag),
      isUnseen:
        isUnseen ||
        UNSEEN.test(tag) ||
        (tag === 'span' && /line-through|display: ?none/.test(style)) ||
        (tag !== 'body' && UNSEEN_CLASS.test(classes)),
      isPre: isPre || tag === 'pre',
      heading: tag === 'title' ? 0 : /^h[1-6]$/.test(tag) ? Number(tag[1]) : heading,
    });
  }

  onclosetag(tag: string): void {
    if (!this.open.at(-2)?.isUnseen) this.end(tag);
    this.open.pop();
  }

  ontext(text: string): void {
    const { tag, isBold, isUnseen, isPre } = this.open.at(-1) ?? {};
    if (tag === 'style') for (const [, name = '', look = ''] of text.matchAll(CLASS_RULE)) this.styles.set(name, look);
    const isRaised = tag === 'sup' || this.open.at(-2)?.tag === 'sup';
    if (isUnseen || (isRaised && NOTE_MARK.test(text))) return;
    const pieces = isPre || this.keepsNewlines ? text.split('\n') : [text.replaceAll('\n', ' ')];
    for (const [index, piece] of pieces.entries()) {
      if (index) this.endLine(true);
      this.text += piece;
      if (!this.isLeading || !piece.trim()) continue;
      if (isBold) this.lead = this.text;
      else this.isLeading = BEFORE_A_NAME.test(this.text);
    }
  }

  onend(): void {
    this.endLine();
  }

  private begin(tag: string, { colspan, rowspan, start, value }: Record<string, string>): void {
    const table = this.tables.at(-1);
    if (BREAK.test(tag) || /^(?:br|table|td|th|caption)$/.test(tag)) this.endLine(tag === 'br');
    if (tag === 'table') this.tables.push({ caption: [], rows: [], outside: this.into });
    if (tag === 'caption' && table) this.into = table.caption;
    if (tag === 'tr') table?.rows.push([]);
    if ((tag === 'td' || tag === 'th') && table) {
      if (!table.rows.length) table.rows.push([]);
      this.into = [];
      table.rows.at(-1)?.push({ blocks: this.into, across: spanOf(colspan), down: spanOf(rowspan) });
    }
    if (tag === 'ol' || tag === 'ul') this.lists.push(tag === 'ol' ? Number(start) || 1 : undefined);
    if (tag === 'li') this.beginItem(Number(value));
  }

  private beginItem(given: number): void {
    const next = this.lists.pop();
    const number = next && (given || next);
    this.margin = `${' '.repeat(Math.min(this.lists.length, 8))}-`;
    this.lists.push(number && number + 1);
    if (number) this.text = `${number}. `;
  }

  private end(tag: string): void {
    if (BREAK.test(tag) || /^(?:table|td|th|caption)$/.test(tag)) this.endLine();
    if (tag === 'ol' || tag === 'ul') this.lists.pop();
    const table = tag === 'table' && this.tables.pop();
    if (!table) return;
    this.into = table.outside;
    for (const block of blocksOf(table)) this.into.push(block);
  }

  private endLine(isBreak = false): void {
    // An item's number waits for the paragraph inside it.
    if (this.margin && /^\s*(?:\d+\.\s*)?$/.test(this.text)) return;
    const { text } = fromPlain(this.text);
    if (text) {
      const { margin, runsOn } = this;
      const where = `The line “${text.slice(0, 30)}”`;
      const lead = fromPlain(this.lead).text || undefined;
      this.into.push({ kind: 'line', where, text, lead, heading: this.open.at(-1)?.heading, margin, runsOn });
    }
    [this.text, this.lead, this.margin, this.isLeading, this.runsOn] = ['', '', '', true, isBreak && Boolean(text)];
  }
}

const spanOf = (attribute?: string): number => Math.min(Math.max(Math.trunc(Number(attribute)) || 1, 1), WIDEST_SPAN);

const isRoll = (cell: Words): boolean => Boolean(parseRoll(cell.text));

/** A table with no rolls of its own, around other tables or headings, only lays out the page. */
function blocksOf({ caption, rows }: OpenTable): Block[] {
  const inside = rows.flat().flatMap(({ blocks }) => blocks);
  const holdsPage = inside.some((block) => block.kind !== 'line' || (block.heading && rows.length === 1));
  const hasRolls = rows.some(([first]) => first?.blocks.length === 1 && isRoll(asWords(first.blocks)));
  if (holdsPage && !hasRolls) return [...caption, ...inside];
  const grid: Grid = {
    kind: 'grid',
    title: asWords(caption).text || undefined,
    rows: withoutSheetFrame(spreadOut(rows)),
  };
  return [grid];
}

/** A spreadsheet that is saved as a page has letters over its columns, and numbers beside its rows. */
function withoutSheetFrame(rows: GridRow[]): GridRow[] {
  const [top, ...body] = rows;
  const isFramed =
    !top?.cells[0]?.text &&
    textsOf(top?.cells ?? [])
      .join()
      .startsWith('A,B');
  return isFramed ? body.map((row) => ({ ...row, cells: row.cells.slice(1) })) : rows;
}

/** A cell that spans rows is repeated in each, unless those rows share their roll, and so are one result. */
function spreadOut(rows: Cell[][]): GridRow[] {
  const above: { words: Words; until: number }[] = [];
  return rows.map((row, index) => {
    const cells: Words[] = [];
    const sharesRoll = above[0] && above[0].until > index && isRoll(above[0].words);
    const fillFromAbove = () => {
      for (let span = above[cells.length]; span && span.until > index; span = above[cells.length]) {
        cells.push(sharesRoll ? BLANK : span.words);
      }
    };
    for (const { blocks, across, down } of row) {
      fillFromAbove();
      const words = asWords(blocks);
      above[cells.length] = { words, until: index + down };
      cells.push(words, ...Array<Words>(across - 1).fill(BLANK));
    }
    fillFromAbove();
    return { where: `Row ${index + 1}`, cells };
  });
}

/** A whole page, or a piece of one with no Markdown around it. */
export function isHtml(text: string): boolean {
  if (!/^\s*</.test(text)) return false;
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(text)) return true;
  const isDivOfLines = /<\/div>\s*$/i.test(text.slice(-20)) && /<br\b/i.test(text);
  return (isDivOfLines || /<\/(?:table|[ou]l|p)>/i.test(text)) && !/^(?:#{1,6} |\|)|\*\*/m.test(text);
}

export function htmlBlocks(html: string): Block[] {
  const page = new Page(!/<(?:p|br|div|table|li)\b/i.test(html));
  new Parser(page).end(html);
  return page.blocks;
}

export const fromHtml = (html: string): Words => (/[<&]/.test(html) ? asWords(htmlBlocks(html)) : fromPlain(html));
