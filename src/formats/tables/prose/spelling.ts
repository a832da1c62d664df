import { distance } from 'fastest-levenshtein';

/** Words that rules hang on, and that no other word is one slip away from. */
const KEY_WORDS = ['surgery', 'medicine', 'nonfunctional', 'treatment', 'untreated', 'restoration', 'amputation'];

const sorted = (word: string): string => [...word].sort().join('');

/** Whether one letter is wrong, missing or extra, or two are swapped. */
export function isSlipFor(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false;
  const edits = distance(typed, word);
  return edits <= 1 || (edits === 2 && sorted(typed) === sorted(word));
}

/** Lower case, with the key words spelt one way. For reading only: the entry keeps its own wording. */
export const respell = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\bnon[- ]{1,2}function(?:al|ing)\b/g, 'nonfunctional')
    .replace(
      /[a-z]{6,}/g,
      (typed) => KEY_WORDS.find((word) => typed[0] === word[0] && isSlipFor(typed, word)) ?? typed,
    );
