import { pattern } from '../../prose/pattern.ts';
import { ABILITY, SKILL } from '../../prose/targets.ts';
import type { Lines } from './cuts.ts';

/** A line with no words: a rule, or the dashes under a header. */
export const RULE = /^[\s|:=+>_*~–—-]*$/;

/** Whether a table's row that was left open ends on this line or soon after, as a cell of several lines does. */
function closesRow(ahead: Lines): boolean {
  const next = ahead.find((line) => !line?.trim() || line.includes('|'));
  return /^\s*[^|\s].*\|\s*$/.test(next ?? '');
}

const NEEDS_MORE =
  /(?:\bDC|\b(?:an?|the|of|to|by|for|in|on|at|least|than|with|within|after|every|or|and|takes?|your|is|as)|,)$/;
const ROLL_NAME = pattern`^(?:${ABILITY}|${SKILL})`;
/** No column of print is narrower. */
const SHORTEST_WRAPPED = 40;

/** What joins a line to the one above, if that was wrapped: a space, or nothing in place of a hyphen. `ahead` starts with it. */
export function joinerOf(sofar: string, above: string, text: string, ahead: Lines): string | undefined {
  if (!above || !text || /^[|#<]|^[-*+•] /.test(text) || RULE.test(text) || RULE.test(above)) return undefined;
  if (/^\s*\|/.test(sofar))
    return above.endsWith('|') || !(closesRow(ahead) || /^\p{Ll}/u.test(text)) ? undefined : ' ';
  if (/^\s*[#<]/.test(sofar) || /[|\t]/.test(text) || /^[*_]*\p{L}[\p{L} ]{0,24}[*_]*:/u.test(text)) return undefined;
  const end = above.slice(-12);
  if (/^\p{Ll}/u.test(text) && !/^d\d/.test(text)) return /\p{Ll}(?<!\b(?:one|two|off|non))-$/u.test(end) ? '' : ' ';
  const isOpen =
    above.lastIndexOf('(') > above.lastIndexOf(')') && /^[^(]*\)/.test(text) && !/^\S+\) \p{Lu}/u.test(text);
  if (isOpen || (/\bDC ?\d+$/.test(end) && ROLL_NAME.test(text))) return ' ';
  if (NEEDS_MORE.test(end) && !/^\W*\d+(?:[-–]\d+)?[.:)] /.test(text)) return ' ';
  // A table's cell is narrower, which shows in a sentence that goes on over several lines.
  const isNarrow =
    (sofar !== above || /\p{L}\. /u.test(above)) && above.length + text.search(/ |$/) >= text.length * 0.7;
  const goesOn = /[.,;]$/.test(text) || /^\p{Ll}/u.test(ahead[1] ?? '');
  const isFull =
    isNarrow && goesOn ? /\p{Ll}{2}/u.test(above) : above.length >= SHORTEST_WRAPPED && / \p{Ll}{4}/u.test(above);
  const isInSentence = isFull && /[\p{L}\d)]$/u.test(end);
  const isTitle = text.length < SHORTEST_WRAPPED && !goesOn;
  return isInSentence && !isTitle && /^[\p{L}(]/u.test(text) && !/^(?:Roll (?:an? )?\d?)?d\d/i.test(text)
    ? ' '
    : undefined;
}
