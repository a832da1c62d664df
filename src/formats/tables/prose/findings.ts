import type { Entry } from '../draft.ts';
import { matchesOf, pattern, READ } from './pattern.ts';
import type { Meaning, Phrase } from './phrase.ts';
import { PHRASES } from './phrases/index.ts';
import { type Sentence, sentencesOf } from './sentences.ts';

/** A phrase, where it was found. */
export interface Finding extends Meaning {
  phrase: Phrase;
  sentence: ReadSentence;
  start: number;
  end: number;
  /** It tells of what may happen, and not of what has. */
  isConditional: boolean;
  isDenied: boolean;
  /** It has become a rule, or part of one. */
  isPlayed: boolean;
}

export interface ReadSentence extends Sentence {
  /** Its words, with the phrases blanked out. */
  left: string;
  /** In the order of the words. */
  findings: Finding[];
}

export const NEGATION = pattern`\b(?:no|not|never|nothing|neither|nor|cannot|unable|immune|ignores?|negates?)\b|n't\b`;
/** From a faint, and not from each night's sleep. */
export const YOU_WAKE = pattern`you (?:a?wake|come (?:to|a?round))(?!(?: up)? (?:from|each|every|in the)\b)`;
const SAVE_OR = pattern`\b(?:save|throw|check|test)\b(?<!checks)[^.]{0,50}?
  [ ](?:or(?: else)? (?:be|become|fall|lose|take|suffer|gain|go|have|you|your|the|die|§)|to avoid|to resist)`;
const BY_CHANCE = pattern`${SAVE_OR}|\b(?:on an? (?:fail\w{0,3}|success\w{0,3}|miss|hit|(?:roll|result) of|\d+|even
  |odd)|failing|failure\b(?<!(?:kidney|liver|organ|heart) failure)|if you fail|(?:fail(?:ed)?|success|pass):)
  |\b(?:chance|choose|either(?! way)|one of (?:the following|these))\b|(?:^|[ (])\d{1,2}(?:[-–]\d{1,2})?(?::|\)| ?=) `;
const CONDITION = pattern`${BY_CHANCE}|(?<!\b(?:as|of|even) )\bif\b(?! (?:a (?:bit|little) )?
  (?:shaken|sore|bruised)\b)|\b(?:unless|provid(?:ed|ing)(?= (?:that|you|it|the)\b)|assuming
  |(?:as|so) long as you(?! remain)|when(?:ever)?(?! ${YOU_WAKE})|while
  |(?:any|each|every) ?time|should|may(?! not)|might|could
  |sometimes|occasionally|(?:next|second) time|on your next (?:injury|wound)|(?:save|throw) negates|a second
  |(?:two|another) such|risks?|(?<!(?:table|chart) )instead|untreated
  |without (?:treatment|surgery))\b|^(?:(?:even )?after|once|upon|following|otherwise)\b
  (?! (?:the|this|that) (?:blow|hit|attack|strike|impact)| recovery| waking)`;
/** A condition after one of these doesn't reach back over it. */
const CLAUSE_BREAK = pattern`\. |, (?:and|but|or|so) |,? (?:and|but|or)
  [ ](?=(?:if|unless|when|whenever|will|must|may|without|you m(?:ust|ay))\b)| [–—-] |—|, (?=\d|if\b.{0,80},
  |(?!(?:only|except|even|at|not|\w+ly)\b)(?:[a-z]+ ){1,2}when \w+ing\b)`;
const NEW_CLAUSE = pattern`[,:.(–—]|\b(?:and|but|so)\b`;
/** What a failed save can do without hanging over the rest of the result. */
const PASSES_AT_ONCE = pattern`\b(?:prone|stunned|unconscious|drop|die|damage|each|every|whenever|any ?time|when
  |after|before)\b`;

const TRIGGER = pattern`^(?:when(?:ever)?|(?:each|any|every) ?time) (?!${YOU_WAKE})you\b`;
const OF_THE_WHOLE = pattern`^(?:(?:this|the) (?:injury|wound|flaw)|heals?|recovery)\b`;

/** Finds every phrase in a result. */
export function readSentences(entry: Entry): ReadSentence[] {
  let hangsOnRoll = false;
  let carried = false;
  let followsTrigger = false;
  return sentencesOf(entry).map((sentence) => {
    const read = withFindings(sentence);
    const { left, findings, section } = read;
    const isGoverned =
      section === 'option' ||
      (section === 'text' && hangsOnRoll && !/^(?:either way|regardless|in (?:any|either) case)\b/i.test(left)) ||
      (followsTrigger && findings.some(({ during = '' }) => /round|minute/.test(during))) ||
      (carried && !/^(?:otherwise|alternat)/i.test(left));
    for (const finding of findings) {
      // However the roll went, "this injury heals in a week" is so.
      const isOfWhole = finding.lasts && section === 'text' && OF_THE_WHOLE.test(sentence.words);
      finding.isConditional = (isGoverned && !isOfWhole) || isConditional(finding);
      finding.isDenied = NEGATION.test(
        left
          .slice(Math.max(0, finding.start - 60), finding.start)
          .split(NEW_CLAUSE)
          .at(-1) ?? '',
      );
    }
    // "On a failed save, you lose an eye. You have disadvantage…": the second sentence hangs on the save too.
    const chance = section === 'text' ? left.search(BY_CHANCE) : -1;
    const isAtStake = findings.some(
      ({ start, effects, loss, recurs }) => start > chance && !recurs && (effects || loss),
    );
    hangsOnRoll ||=
      chance >= 0 &&
      (isAtStake || /\bfail(?!s\b)|\bif (?:you|it) fail|one of the/i.test(left)) &&
      !PASSES_AT_ONCE.test(left) &&
      !/medicine/i.test(sentence.words);
    followsTrigger = !findings.length && TRIGGER.test(left);
    carried = left.endsWith(';') && /^(?:if|when|whenever|on an?|unless)\b/i.test(left);
    return read;
  });
}

function withFindings(sentence: Sentence): ReadSentence {
  const read: ReadSentence = { left: sentence.words, findings: [], ...sentence };
  for (const phrase of PHRASES) {
    if (phrase.cue?.test(sentence.words) === false) continue;
    for (const way of phrase.ways) {
      for (const { 0: matched, index: start, groups = {} } of matchesOf(way, read.left)) {
        const end = start + matched.length;
        const [before, after] = [read.left.slice(0, start), read.left.slice(end)];
        const meaning = phrase.means(groups, { matched, before, after, ...sentence });
        if (!meaning) continue;
        read.findings.push({
          phrase,
          sentence: read,
          start,
          end,
          isConditional: false,
          isDenied: false,
          isPlayed: false,
          ...meaning,
        });
        // "Like a mule's kick" may name no result, so its words stay open to other phrases.
        if (!meaning.sameAs) read.left = before + READ.repeat(matched.length) + after;
      }
    }
  }
  read.findings.sort((a, b) => a.start - b.start);
  return read;
}

/** The one condition that holds by default: nothing is done about it. */
const IF_LEFT = pattern`^(?:otherwise|(?:if |left |if left )?untreated|if not treated|without treatment),?
  [ ](?:(?:it|this|they|the \w+) )?(?:will )?$`;

/** Any time can be cut short by a cure. */
const UNLESS_CURED = pattern`^unless (?:(?:it is|you are|you (?:receive|get)(?: an?)?) )?
  (?:§+|(?:healed|cured|removed)(?: (?:by|with) (?:an? )?§+)?)(?: sooner| earlier| first)?\.?$`;

const ENDS_A_CLAUSE = pattern`^you take [^,;]{1,30} damage (?:when(?:ever)?
  |while) [^,;]{3,60}, and (?=your? |\w+ checks )`;

function isConditional({ sentence, start, end, lasts, during }: Finding): boolean {
  const { left, findings } = sentence;
  const deadline = findings.find((other) => other.deadline)?.start ?? left.length;
  const first = Math.min(deadline, CONDITION.exec(left)?.index ?? left.length);
  // In "you take damage when you run, and your speed is halved", the "when" is over by the second clause.
  const over = first < deadline && !BY_CHANCE.test(left) && ENDS_A_CLAUSE.exec(left)?.[0].length;
  if (over && over <= start) return CONDITION.test(left.slice(over));
  if (first < start) return !(lasts && IF_LEFT.test(left.slice(0, start)));
  const isCure = lasts || during || findings.some((one) => one.start > first && (one.spells || one.healing));
  if (isCure && UNLESS_CURED.test(left.slice(first))) return false;
  const next = CLAUSE_BREAK.exec(left.slice(end, first + 100));
  return first < left.length && !(next && end + next.index <= first);
}

/** It says how things are, now that the injury is sustained. */
export const isStated = ({ isConditional, isDenied, sentence }: Finding): boolean =>
  !isConditional && !isDenied && (sentence.section === 'name' || sentence.section === 'text');

export const opensSentence = ({ sentence, start }: Finding): boolean => !/\w/.test(sentence.words.slice(0, start));

export const findingsIn = (parts: { findings: Finding[] }[]): Finding[] => parts.flatMap(({ findings }) => findings);

/** Marks findings as having become rules. */
export function play(...findings: (Finding | undefined)[]): void {
  for (const finding of findings) if (finding) finding.isPlayed = true;
}
