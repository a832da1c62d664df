import { type Finding, isStated, type ReadSentence, YOU_WAKE } from './findings.ts';
import { ENDS_IN_DEATH, isBrief, isWholeResult, LEFT_BEHIND } from './moments.ts';
import { pattern } from './pattern.ts';
import type { Loss } from './place.ts';
import { isMeans, timeIn } from './remedies.ts';
import { mayOutlast } from './spans.ts';
import { ABILITY } from './targets.ts';

/** A rule that the format can't say, and that no time is set on. */
const LASTING_RULE = pattern`\bcan no longer|^you (?:can't|cannot) (?:use|take|cast|wield|hold|dash)\b
  |\blose an? (?:kidney|lung|wing|horn|tail|tooth)|\bloses? \S+ (?:points? (?:of|from) (?:\w+ )?)?${ABILITY}
  |(?:${ABILITY}|score|maximum|max(?:imum)? (?:hp|hit points)) (?:is|are) (?:reduced|lowered|halved)`;
/** Where nothing but a cure ends it, a time in its text is that of some symptom. */
const ONLY_A_CURE = pattern`\bonly (?:be )?(?:cured|healed|removed|ends?)\b|^only\b`;
/** A condition has its own rules, so effects that follow it are a harm of their own. */
const IS_A_STATE = pattern`\b(?:paraly[sz]ed|mute|frightened|restrained|petrified) §`;
const AFTERWARDS = pattern`^(?:afterwards?|thereafter|after that|from then|(?:when )?${YOU_WAKE}
  |(?:up)?on waking)\b`;
const IS_NOT_ALWAYS = pattern`^(?:if|when(?! ${YOU_WAKE})|while|on an?)\b|\b(?:this|that) time\b`;
const RELIEF = pattern`\b(?:supp?ress|suspend|reliev|eases|alleviat|ignore|negate|dose|salve|potion|kit\b)`;

/** A result that tells of more times than this is no one passing effect. */
const MOST_TIMES = 12;

/** Of these findings, the times of effects that are the whole injury, so that it is over when they are. */
export function effectTimes(free: Finding[], sentences: ReadSentence[], loss?: Loss): Finding[] {
  if (free.filter(timeIn).length > MOST_TIMES || sentences.some(waitsForCure)) return [];
  // In "for a week, though a salve eases it", the week isn't the salve's.
  const ofRelief = new Set(
    sentences.filter(({ left }) => RELIEF.test(left.replace(/§, (?:al)?though [^§]*(?:§+[^§]*)?$/, ''))),
  );
  const timed = free.filter(
    (one) =>
      one.during &&
      !ofRelief.has(one.sentence) &&
      !/\bI\b/.test(one.sentence.left) &&
      isStated({ ...one, isDenied: false }) &&
      (!loss || one.sentence === loss.finding.sentence),
  );
  // A scar outlasts the days for which it aches.
  const onlyAches = timed.every(({ sentence }) => /\b(?:ache|itch|sting|throb)/i.test(sentence.left));
  if (onlyAches && free.some((one) => one.scar && isStated(one))) return [];

  const long = timed.filter((one) => !isBrief(one));
  if (!long.length && !isWholeResult(timed, sentences)) return [];
  const whole = long.length
    ? long.filter((one) => !isBesideLastingRule(one, sentences) && !ENDS_IN_DEATH.test(one.sentence.left))
    : timed;
  return isOutlived(whole, free, sentences) ? [] : whole;
}

/** "Only a wish ends it", or a harm with no time of its own, "until you receive magic". */
function waitsForCure({ words, left, findings, section }: ReadSentence): boolean {
  if (ONLY_A_CURE.test(words) && findings.some(isMeans)) return true;
  const until = left.search(/\buntil\b/i);
  return (
    section === 'text' &&
    until > 0 &&
    findings.some((one) => isMeans(one) && one.start > until) &&
    !findings.some((one) => one.during ?? one.lasts) &&
    (findings.some(({ effects, start }) => effects && start < until) || LASTING_RULE.test(left.slice(0, until)))
  );
}

/** In "You have disadvantage on Stealth. You cough for an hour", only the cough passes. */
function isBesideLastingRule({ sentence }: Finding, sentences: ReadSentence[]): boolean {
  if (/^(?:in addition|additionally|also)\b/i.test(sentence.left)) return true;
  if (/^(?:this|these|it)\b/i.test(sentence.left)) return false;
  const at = sentences.indexOf(sentence);
  return sentences.some(
    ({ left, findings, section }, index) =>
      section === 'text' &&
      !findings.some(({ during }) => during) &&
      !IS_NOT_ALWAYS.test(left) &&
      (index < at || AFTERWARDS.test(left) || IS_A_STATE.test(sentence.left)) &&
      (LASTING_RULE.test(left) ||
        findings.some((one) => one.effects && (index > at || isStated(one))) ||
        (index > at && (LEFT_BEHIND.test(left) || /\b(?:penalty|(?:dis)?advantage)\b/i.test(left)))),
  );
}

const ALL_DAY = pattern`\b(?:rest of the day|until (?:the next )?(?:dawn|morning|sunrise))`;

/** Whether the result tells of a longer time than these, though in words that gave no rule. */
function isOutlived(chosen: Finding[], all: Finding[], sentences: ReadSentence[]): boolean {
  const others = all
    .filter((one) => !chosen.includes(one) && !one.isDenied && !RELIEF.test(one.sentence.left))
    .filter(
      ({ wait, sentence }) =>
        !wait || sentence.section !== 'text' || /\b(?:return|recover|regain)/i.test(sentence.left),
    )
    .flatMap((one) => timeIn(one) ?? []);
  if (sentences.some(({ left }) => ALL_DAY.test(left))) others.push('long rest');
  return others.some((time) => chosen.every(({ during }) => mayOutlast(time, during)));
}
