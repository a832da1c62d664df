import type { ReadSentence } from './findings.ts';
import { pattern, READ } from './pattern.ts';
import { NAMES_A_HURT } from './phrases/body.ts';
import { isMarked } from './unread.ts';

/** What a blow does there and then: a fall, a shove, a dropped weapon, more damage. */
const AT_ONCE = pattern`\b(?:prone(?! to)|knocked (?:down|over|back(?:wards?)?|off your feet)|disarmed
  |(?:push|shov|thrown?|hurl|flung)\w* [^.,;]{0,40}?(?:feet|ft)
  |drops? (?:[\w']+ ){0,4}(?:items?|weapons?|shield|holding|hold)|(?:weapon|item) is (?:thrown|flung|knocked|dropped)
  |loses? (?:your )?concentration|(?:double|triple|max(?:imum)?|normal|extra|additional) (?:\w+ )?damage(?: di[ce]+)?
  |(?:take|suffer|deal)s? (?:an? )?(?:extra |additional )?\d\S* (?:\w+ ){0,2}damage|(?:twice as many )?damage dice
  |damage as normal)\b`;

/** It may come again, or leave something behind. */
const GOES_ON = pattern`${NAMES_A_HURT}|\b(?:when\w*|each|every|any ?time|until|while|after|per|now|next|always|often
  |easily
  |sometimes|chance|from|start|end|day|rest|future|permanent\w*|can't|cannot|unable|no longer|must|lose|roll on|table
  |chart)\b|\b(?:injur|wound|hurt|pain|blood|stab|impal|heal|cure|treat|kill|die|dead|death|curs)`;

/** Whether all that a result tells of is over at once, so that there is no injury to keep. */
export function isOneOff(sentences: ReadSentence[]): boolean {
  const told = sentences.filter(({ section }) => section !== 'aside');
  if (!told.some(({ left }) => AT_ONCE.test(left))) return false;
  return told.every((sentence) => {
    const left = sentence.left.split(AT_ONCE).join(READ);
    const isPlain = sentence.section === 'name' || sentence.section === 'text';
    return isPlain && !sentence.findings.length && !GOES_ON.test(left) && !isMarked({ ...sentence, left });
  });
}
