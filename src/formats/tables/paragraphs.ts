import { LIMITS } from '../../engine/limits.ts';
import { count, listed, nameKey } from '../../engine/words.ts';
import type { DraftRow } from './draft.ts';
import { joinLines, textAfter } from './entry.ts';
import { fromMarkdown } from './markup.ts';

export interface Line {
  number: number;
  text: string;
}

export const linesOf = (text: string): Line[] => text.split('\n').map((text, index) => ({ number: index + 1, text }));

/** A line's words, without its marks as a heading, a quote or a bullet. */
export const wordsOf = ({ number, text }: Line): string =>
  fromMarkdown(text.replace(/^(?:[\s>#]|[-*•] )+/, ''), `Line ${number}`).text;

/**
 * Gives each result the paragraph that starts with its name, and the `Treatment:` line after that.
 * Returns the numbers of the lines that belong to no result.
 */
export function attachParagraphs(rows: DraftRow[], lines: Line[]): number[] {
  const passages = new Map(rows.map((row) => [nameKey(row.name), '']));
  const skipped: number[] = [];
  let subject: string | undefined;
  let afterBlank = false;
  for (const line of lines) {
    const words = wordsOf(line);
    if (!words) {
      afterBlank = true;
      continue;
    }
    const name = leadingName(words, passages);
    const isSubjectOfSentence = name && textAfter(name, words) === words;
    const runsOn = subject !== undefined && !afterBlank && (!name || isSubjectOfSentence);
    const isAwaited =
      subject !== undefined && !name && (!passages.get(subject) || /^(?:treatment|cure)\b/i.test(words));
    if (!runsOn && !isAwaited) subject = name && nameKey(name);
    afterBlank = false;
    if (subject === undefined) skipped.push(line.number);
    else passages.set(subject, extend(passages.get(subject), name && !runsOn ? textAfter(name, words) : words));
  }
  for (const row of rows) row.text = extend(row.text, passages.get(nameKey(row.name)) ?? '');
  return skipped;
}

/** Adds a line to a passage. One that starts in mid-sentence was only wrapped. */
export function extend(passage: string | undefined, line: string): string {
  if (passage && passage.length > LIMITS.resultText) return passage; // Already too long, and to be refused.
  const isWrapped = passage && /^(?!treatment|cure)[\p{Ll}\d([]/u.test(line);
  return isWrapped ? `${passage} ${line}` : joinLines(passage, line);
}

/** The longest of the names that these words start with. */
function leadingName(words: string, names: Map<string, unknown>): string | undefined {
  const wordEnds = [...words.slice(0, LIMITS.name + 1).matchAll(/[\p{L}\d]+[)!?]?/gu)];
  return wordEnds
    .map((word) => words.slice(0, word.index + word[0].length))
    .findLast((name) => names.has(nameKey(name)));
}

export const noteSkipped = (lines: number[]): string[] =>
  lines.length ? [`Skipped ${count(lines.length, 'line')} that no result claims: ${listed(lines.map(String))}.`] : [];
