import { Parser } from 'htmlparser2';
import { marked } from 'marked';
import { parseFormula, showFormula } from '../../engine/dice.ts';
import { LIMITS } from '../../engine/limits.ts';
import { tidy } from '../../engine/words.ts';
import { refuseLongResult } from './draft.ts';

/** Plain text, and the bold words that it starts with, if any. */
export interface Words {
  text: string;
  lead?: string;
}

const BOLD = /^(?:b|strong|h[1-6])$/;
const BLOCK = /^(?:br|p|div|li|tr|hr|h[1-6]|blockquote|section)$/;
const UNSEEN = /^(?:script|style)$/;
/** Room for the styling that an editor wraps around a full-length result. */
const LONGEST_HTML = 10 * LIMITS.resultText;

export function fromHtml(html: string, where: string): Words {
  if (html.length > LONGEST_HTML) refuseLongResult(where);
  if (!/[<&]/.test(html)) return fromPlain(html);
  let text = '';
  let lead = '';
  let leading = true;
  // How many tags of each kind are open.
  let bold = 0;
  let unseen = 0;
  const meet = (step: number) => (tag: string) => {
    if (BOLD.test(tag)) bold += step;
    if (UNSEEN.test(tag)) unseen += step;
    if (tag === 'td' || tag === 'th') text += ' ';
    if (BLOCK.test(tag)) {
      text += '\n';
      leading &&= !lead;
    }
  };
  const hasBlocks = /<(?:p|br|div)\b/i.test(html);
  const ontext = (raw: string) => {
    if (unseen) return;
    const piece = hasBlocks ? raw.replaceAll('\n', ' ') : raw;
    text += piece;
    if (!bold && piece.trim()) leading = false;
    if (leading && (lead || piece.trim())) lead += piece;
  };
  new Parser({ onopentagname: meet(1), onclosetag: meet(-1), ontext }).end(html);
  return { ...fromPlain(text), lead: fromPlain(lead).text || undefined };
}

export function fromMarkdown(markdown: string, where: string): Words {
  if (!/[*_`~<&\\]|\]\(/.test(markdown)) return fromPlain(markdown);
  if (markdown.length > 2 * LIMITS.resultText) refuseLongResult(where);
  return fromHtml(marked.parseInline(markdown, { async: false, gfm: false }), where);
}

/** A spreadsheet's cell is plain text, unless it was copied out of a web page or a tabletop. */
export const fromCell = (cell: string, where: string): Words =>
  /<\/?(?:p|br|b|i|em|strong)\b/i.test(cell) ? fromHtml(cell, where) : fromPlain(cell);

const INLINE_ROLL = /\[\[((?:[^[\]]|\[[a-z ]{1,20}\]){1,100})\]\](?:\{([^{}]{1,100})\})?/gi;

function fromPlain(text: string): Words {
  const lines = text.replace(INLINE_ROLL, (_, roll, label) => inlineRoll(roll, label)).split('\n');
  return { text: lines.map(tidy).filter(Boolean).join('\n') };
}

/** `[[/r 1D6 # days]]` becomes `[[1d6]]`. What the engine can't roll loses its brackets, and stays as words. */
function inlineRoll(roll: string, label = ''): string {
  const [, command, rest = ''] = /^(?:\/([a-z]+) )?([^#]*)/i.exec(tidy(roll)) ?? [];
  const typed = tidy(rest.replace(/\[[^\]]*\]/g, ''));
  if (command === 'check' || command === 'skill' || command === 'save') return label || checkInWords(command, typed);
  const dice = parseFormula(typed);
  if (!dice?.count) return label || typed;
  const inline = `[[${showFormula(dice)}]]`;
  if (label.includes(typed)) return label.replace(typed, inline);
  return /^[a-z]+$/.test(label) && label !== 'roll' ? `${inline} ${label}` : inline;
}

/** The dnd5e system's `[[/check skill=med dc=15]]`. */
function checkInWords(command: string, options: string): string {
  const dc = /\d+/.exec(options)?.[0];
  const subject = /\bmed(?:icine)?\b/i.test(options) ? 'Medicine' : options.replace(/format=\w+|\w+=|\d+/g, '');
  return tidy(`${dc ? `DC ${dc}` : ''} ${subject} ${command === 'save' ? 'saving throw' : 'check'}`);
}
