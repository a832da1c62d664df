import type { Entry } from './draft.ts';
import type { Words } from './markup.ts';

const NAME_ENDS =
  /\n|(?<=^(?:[^ ]+ ){0,3}[^ ]+); |:(?= |\n|$)|(?<=\p{L}):(?=\p{L}{2})|(?<!\b(?:ft|vs|e\.g|i\.e))\.(?= |\n|$)|(?<=[!?]) | [-–]{1,2} |--|—| \| /giu;
/** `Limp {You hobble.}`, as a name and its effect are told apart where there is only one field for both. */
const IN_BRACKETS = /^([^[{\n]{2,64})(?:\{([^{}]{12,})\}|\[([^[\]]{12,})\])\.?$/;
const JOINERS = ' \n:.,|=-–—';

/** Finds the name in a result that is all one passage: the leading bold text, or else the first sentence. */
export function splitEntry({ text, lead }: Words): Entry {
  if (lead && text.startsWith(lead)) return { name: trimJoiners(lead), text: textAfter(lead, text) };
  const [, before, inBraces, inSquares] = IN_BRACKETS.exec(text) ?? [];
  if (before && !/[.:] \S/.test(before)) return { name: trimJoiners(before), text: inBraces ?? inSquares ?? '' };
  for (const { index } of text.slice(0, 300).matchAll(NAME_ENDS)) {
    const name = text.slice(0, index);
    if (name && !endsInBracket(name)) return { name: trimJoiners(name), text: textAfter(name, text) };
  }
  return { name: text, text: '' };
}

export const endsInBracket = (text: string): boolean => text.lastIndexOf('(') > text.lastIndexOf(')');

/** What follows a name. A name that is the subject of its sentence stays in it. */
export function textAfter(name: string, text: string): string {
  const rest = text.slice(name.length);
  if (/^,? \p{Ll}/u.test(rest) && !/[:.!?]$/.test(name)) return text;
  return rest.replace(/^(?:[\s:;.|—]|[-–](?!\d))+/, '');
}

export function trimJoiners(name: string): string {
  let end = name.length;
  while (end && JOINERS.includes(name.charAt(end - 1))) end--;
  return name.slice(0, end);
}

export const joinLines = (...lines: (string | undefined)[]): string => lines.filter(Boolean).join('\n');
