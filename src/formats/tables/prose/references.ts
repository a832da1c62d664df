import type { DraftRow } from '../draft.ts';
import { NEGATION, sentencesOf } from './sentences.ts';

/** A roll on another table. */
export interface Reference {
  /** What its name may be, longest first: without "Table" after it, there is no telling where a name ends. */
  spellings: string[];
  /** It is a link or is called a table, unlike "roll on the ground". */
  isSurelyTable: boolean;
  isConditional: boolean;
}

const ROLL_ON = /\broll(?:s|ed)? (?:[^ ]{1,12} ){0,3}?(?:on|using|from) (?:the )?([^.,;:!?()]{1,80})/i;
const UP_TO_TABLE = /^(.{1,64}?) (?:ta[ble]{2,4}|ch[art]{2,3})s?\b/i;
const NO_OTHER_TABLE = /^(?:this|that|same|an?|any|another|following)\b/i;
const MOST_REFERENCES = 4;

export function referencesIn(row: DraftRow): Reference[] {
  const links = (row.links ?? []).map((name) => ({ spellings: [name], isSurelyTable: true, isConditional: false }));
  if (!/\broll/i.test(`${row.name} ${row.text}`)) return links.slice(0, MOST_REFERENCES);
  const written = sentencesOf(row).flatMap(({ written, isConditional, isTreatment }) => {
    const match = ROLL_ON.exec(written);
    const phrase = match?.[1]?.trim();
    if (!match || !phrase || NO_OTHER_TABLE.test(phrase) || NEGATION.test(written.slice(0, match.index))) return [];
    const [whole, name] = UP_TO_TABLE.exec(phrase) ?? [];
    const spellings = whole && name ? [whole, name] : beginnings(phrase);
    return [{ spellings, isSurelyTable: Boolean(whole), isConditional: isConditional || isTreatment }];
  });
  if (!links.length) return written.slice(0, MOST_REFERENCES);
  // A link knows its table whatever its label says, and the sentence around it knows whether the roll is certain.
  const isConditional = written.length > 0 && written.every((reference) => reference.isConditional);
  const others = written.map((reference) => ({ ...reference, isSurelyTable: false }));
  return [...links.map((link) => ({ ...link, isConditional })), ...others].slice(0, MOST_REFERENCES);
}

function beginnings(phrase: string): string[] {
  const words = phrase.split(' ').slice(0, 5);
  return words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '));
}
