import { endsInBracket } from '../../entry.ts';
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
  /(?:\bDC|\b(?:an?|the|of|to|by|for|in|on|at|least|than|with|within|after|every|or|and|takes?|gains?|ha(?:s|ve)|your|is|as)|,)$/;
/** What a DC at the end of a line is for. */
const AFTER_A_DC = pattern`^(?:${ABILITY}|${SKILL})(?: \(| check\b| save\b| saving throw\b|[.,;)]|$)`;
const BEFORE_A_ROLL = pattern`(?:${ABILITY}|${SKILL})\)?$`;
/** No column of print is narrower. */
const SHORTEST_WRAPPED = 40;

/**
 * What joins a line to the one above, if that was wrapped: a space, or nothing in place of a hyphen. `sofar` is the
 * paragraph that ends with `above`, and `ahead` the lines from this one on.
 */
export function joinerOf(sofar: string, above: string, text: string, ahead: Lines): string | undefined {
  if (!above || !text || /^[|#<]|^[-*+•] /.test(text) || RULE.test(text) || RULE.test(above)) return undefined;
  if (/^\s*\|/.test(sofar))
    return above.endsWith('|') || !(closesRow(ahead) || /^\p{Ll}/u.test(text)) ? undefined : ' ';
  if (/^\s*[#<]/.test(sofar) || /[|\t]/.test(text) || /^[*_]*\p{L}[\p{L} ]{0,24}[*_]*:/u.test(text)) return undefined;
  if (/^\p{Ll}/u.test(text) && !/^d\d/.test(text))
    return /\p{Ll}(?<!\b(?:one|two|off|non))-$/u.test(above.slice(-12)) ? '' : ' ';
  return isUnfinished(above, text) || isFull(above, text, sofar !== above, ahead[1]) ? ' ' : undefined;
}

/** The words of the line above can't be the last of their sentence. */
function isUnfinished(above: string, text: string): boolean {
  if (/^\W*\d+(?:[-–]\d+)?[.:)] /.test(text)) return false;
  const end = above.slice(-12);
  const isInBracket = endsInBracket(above) && /^[^(]*\)/.test(text);
  const isInRoll = /^(?:checks?|saving throws?|saves?)\b|^\(/i.test(text) && BEFORE_A_ROLL.test(above.slice(-20));
  return isInBracket || isInRoll || NEEDS_MORE.test(end) || (/\bDC ?\d+$/.test(end) && AFTER_A_DC.test(text));
}

/** The line above stops in mid-sentence for want of room. A narrow column shows in the wrapped lines around these. */
function isFull(above: string, text: string, wasWrapped: boolean, below = ''): boolean {
  if (!/[\p{L}\d)]$/u.test(above.slice(-2)) || !/^[\p{L}(]/u.test(text) || /^(?:Roll (?:an? )?\d?)?d\d/i.test(text))
    return false;
  const [isWrapped, isEnded] = [/^\p{Ll}/u.test(below), /[.,;]$/.test(text)];
  const isNarrow = wasWrapped ? isWrapped || isEnded : isWrapped && /\p{L}\. /u.test(above);
  if (isNarrow && above.length + text.search(/ |$/) >= text.length * 0.7) return /\p{Ll}{2}/u.test(above);
  return (
    above.length >= SHORTEST_WRAPPED &&
    / \p{Ll}{4}/u.test(above) &&
    (isWrapped || isEnded || text.length >= SHORTEST_WRAPPED)
  );
}
