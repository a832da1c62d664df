import { readPlace } from '../../words/place.ts';
import { type Finding, isStated, opensSentence, type ReadSentence } from './findings.ts';
import { pattern } from './pattern.ts';
import { GRAVE_HARM, LASTING_HARM } from './phrases/body.ts';
import { isMeans } from './remedies.ts';
import { isInRounds, minutesOf } from './spans.ts';
import { hasUnreadRules, isMarked } from './unread.ts';

const SENSELESS = pattern`\b(?:stun|daze|unconscious|senseless|knock|faint|pass(?:es)? out|black(?:s)? out
  |incapacitat|out cold|prone|winded)`;
/** What may follow a stun without being a harm of its own. */
const OF_THE_MOMENT = pattern`${SENSELESS}|\b(?:drop|fall|damage|push|thrown|stagger|reel|actions?|reactions?|turn
  |round|this (?:time|includes|means)|wakes?|awake|recover|helm|fine|unharmed|unhurt|no (?:other|further|lasting))`;
const GOES_ON = pattern`\b(?:whenever|(?:any|each|every) ?time|until(?! the )|(?<=you )(?:can't|cannot)|vulnerable)\b`;
/** What is left when a stun has passed. */
export const LEFT_BEHIND = pattern`\b(?:left with|leaves? (?:a|its|you with)|from now|bleed(?:s|ing) \(?\d
  |lose \d+ (?!hit|hp)
  |(?:have|with|develop|gain) an? (?:\w+ )?(?:limp|lisp|stutter|stammer|twitch|squint|mark))`;
/** A countdown is no duration: when it runs out, nothing has healed. */
export const ENDS_IN_DEATH = pattern`\b(?:dies?(?! (?:on|to|of|for|roll)\b)(?<!(?:\d|hit|damage|a|one) die)
  |dying|alive|after which|(?<!(?:the|raise|to) )dead(?! (?:arm|leg|hand|weight)))\b`;
const SOUNDS_LASTING = pattern`\b(?:never|can't|cannot|lose|reduced|always|dies?)\b|[-+]\d`;

export function isBrief({ during = '', sentence, start }: Finding): boolean {
  // In "out for an hour and dizzy for a week", the stun has a time of its own.
  const earlier = sentence.findings.findLast((one) => one.during && one.start < start);
  const said = sentence.left.slice(earlier?.end);
  return isInRounds(during) || (minutesOf(during.replace(/^\d*d/, '')) ?? 60) < 60 || SENSELESS.test(said);
}

/** A brief stun is the duration only when nothing else has happened. */
export function isWholeResult(timed: Finding[], sentences: ReadSentence[]): boolean {
  const [first] = timed;
  if (!first) return false;
  const from = sentences.indexOf(first.sentence);
  // A stun comes with all kinds of wound. Any other brief effect is most likely what the wound does.
  const isStun = SENSELESS.test(first.sentence.left);
  const isPassing = (words: string) =>
    (OF_THE_MOMENT.test(words) && !GOES_ON.test(words)) ||
    !/[a-z]/i.test(words) ||
    (!isStun && !SOUNDS_LASTING.test(words) && !readPlace(words).part);
  return sentences.every((sentence, index) => {
    const { left, findings, section } = sentence;
    if (findings.some((one) => one.surgery || one.deadline || one.rest || one.recurs || (one.scar && isStated(one))))
      return false;
    if (section !== 'name' && section !== 'text') return true;
    const [stated = ''] = left.split(/\b(?:if|unless)\b/i);
    if (LEFT_BEHIND.test(stated) || ENDS_IN_DEATH.test(left) || /^(?:up)?on waking/i.test(left)) return false;
    if (isStun ? LASTING_HARM.test(stated) : section === 'name' && GRAVE_HARM.test(stated)) return false;
    const time = timed.findLast((one) => one.sentence === sentence);
    if (time)
      return (
        opensSentence(time) ||
        left
          .slice(time.end)
          .split(/,? (?:and|but) /i)
          .slice(1)
          .every(isPassing)
      );
    if (/\b(?:this|that) time\b|^(?:while|if|unless)\b/i.test(left)) return true;
    if (findings.some(isMeans)) return !/^(?!this|it\b|the\b).*\buntil\b/i.test(left);
    if (findings.some((one) => one.effects && isStated(one))) return false;
    if (index > from && isOfOthers(sentence)) return true;
    return index > from ? isPassing(left) : !isStun || !hasUnreadRules(sentence) || OF_THE_MOMENT.test(left);
  });
}

/** Colour, such as "Everyone who sees it winces". */
const isOfOthers = (sentence: ReadSentence): boolean =>
  !/\byour?\b/i.test(sentence.left) &&
  sentence.left.split(' ').length > 3 &&
  !readPlace(sentence.left).part &&
  !isMarked(sentence);
