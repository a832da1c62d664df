import type { SurgeryKind, Treatment } from '../../../engine/tables/schema.ts';
import { anyOf, type Sentence } from './sentences.ts';
import { DC, mentionsOf, THEN_DC } from './treatment.ts';

const KIND = /save[- ](?:sense|limb)|amputation/;
const OPERATION = `(?:(?:general |(?:${KIND.source}) )?surgery|${KIND.source})`;
const SURGERY = anyOf(`\\b${DC}\\)? ?${OPERATION}`, `\\b${OPERATION}${THEN_DC}`);
const ONE_CHECK = anyOf(
  /\b(?:only|just|gets?|allows?|have) (?:one|1|a single) (?:check|attempt|try|roll|chance)/,
  /\b(?:one|1|single) (?:check|attempt|try|roll)(?: only|, ever)/,
  /\b(?:attempted|tried) (?:only )?once\b(?! a )/,
);

export function surgeryIn(sentences: Sentence[]): Treatment['surgery'] {
  const all = mentionsOf(SURGERY, sentences);
  // Amputation is open to any limb, so the surgery that saves it is the one to keep.
  const found = all.find(({ phrase }) => !phrase.includes('amputation')) ?? all[0];
  if (!found) return undefined;
  const kind = KIND.exec(found.phrase)?.[0].replace(' ', '-') as SurgeryKind | undefined;
  const once = [found.sentence.words, found.next].some(allowsOneCheck);
  return { dc: found.dc, ...(kind && { kind }), ...(once && { once }) };
}

const allowsOneCheck = (words: string): boolean =>
  ONE_CHECK.test(words) && !/\b(?:medicine|per|each|every)\b/.test(words);
