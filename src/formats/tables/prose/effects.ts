import type { Effect } from '../../../engine/tables/schema.ts';
import { type Finding, findingsIn, isStated, opensSentence, play, type ReadSentence } from './findings.ts';
import { matchesOf, pattern } from './pattern.ts';
import { isMeans } from './remedies.ts';
import { NUMBER } from './spans.ts';

const MOST_EFFECTS = 20;

/** An end that no phrase has read. */
export const TIME_LIMIT = pattern`\b(?:until|till|during|temporar\w+|briefly
  |for (?:the|that|this|an?|\d\w*|${NUMBER}|several|some)\b(?! (?:purpose|check|roll))
  |this (?:turn|round|combat|fight|encounter)|next (?:turn|round))`;
/** "In bright light, …", "Using a cane, …". */
const SETTING = pattern`^(?:in|on|at|under|using|with(?:out)?|against|around|near|during|before|for|within|below
  |outside|fitted|as long as)\b
  (?! (?:addition|top|§|(?:this|that) time))(?:(?! and )[^,§]){0,60}(?:,|\byour?\b)`;
/** "A creature with a maimed leg" is the injured one only under that name. */
const SOME_CREATURE = pattern`^(?:an?|any) (?:creature|character|person) (?:with|who|whose|that|missing)\b
  (?! \w+ this)`;
/** "…halved in the dark". A target holds its own such words, so this is for the other effects. */
const NARROWED = pattern`^,? \(?(?:in(?:side|doors)?|on|at|under\w*|against|over(?:land)?|across|during
  |out(?:side|doors)
  |(?:up|down)(?:hill|stairs)?|near|around|among|through|along|beneath|below|above|for (?:each|every)|per|after|before
  |with(?:in|out)?|wherever|except|but only|only|[a-z ]{3,20} only(?=\)))\b(?! (?:foot|combat|addition|all times|to a
  |the meantime))`;
const OTHER_MATTER = pattern`,? (?:and|but) (?:if|when(?:ever)?|after|(?:any|each|every) time|a second|you regain)\b
  |, §+ during`;
const REFERS_BACK = pattern`\b(?:during|for|in) (?:this|that|which) (?:time|period)|\bduring which|\bfor the duration
  |\buntil (?:it|they|you|the \w+) §|\b(?:meanwhile|until then)\b`;

/** An end that the bot has no clock for. What comes before it would otherwise be played for good. */
const SOON = pattern`\b(?:encounter|combat|fight|battle|scene|session|dawn|sunrise|morning|stable|stabili[sz]ed
  |cons?cious|awake|the day)\b`;
export const PASSES_SOON = pattern`^(?:(?:this|these|the|your)(?: \w+)? |it |feeling )?(?:lasts?|ends?|wears? off
  |returns?)
  [ ](?:until|for|at|after|when|in)\b[^§.]{0,24}(?:${SOON}|\b(?:day|turn|minutes|hours)\b)`;

const CAUSES = pattern`\b(?:gives?|grants?|imposes?|causes?|inflicts?|reduces?|lowers?|decreases?|halves?)
  [ ](?:your?|(?:the|this) penalty|the \w+'s|(?:dis)?advantage|an? [-+]\d)`;
/** "The ache gives you…" always holds, and "Bright light gives you…" doesn't. */
const THE_INJURY = pattern`(?:^|[,;:(–—] ?|\b(?:and|but|which|that) )(?:§+ )?
  (?:(?:you|it|this|(?:the|this|your) [\w§]+(?: [\w§]+)?) )?(?:(?:also|now|will|permanently|must) )?$`;

/** The effects that hold for as long as the injury does. */
export function effectsOf(sentences: ReadSentence[], duration: string | undefined, isCurable: boolean): Effect[] {
  const all = findingsIn(sentences);
  const name = sentences[0]?.words.toLowerCase() ?? '';
  // "These penalties last a week", on an injury that lasts for good.
  const endsSooner = all.find(
    ({ lasts, isPlayed, isConditional, sentence }) =>
      lasts &&
      !isPlayed &&
      !isConditional &&
      /^(?:this|these|the) (?:effects?|penalt\w+|§)/i.test(sentence.left) &&
      !sentence.findings.some((one) => one.check),
  );
  const passes = sentences.findLastIndex(
    ({ left, section, findings }) =>
      !duration && (PASSES_SOON.test(left) || (section === 'duration' && !findings.length && SOON.test(left))),
  );
  const found = findingsIn(sentences.slice(passes + 1)).filter(
    (one) =>
      one.effects &&
      isStated(one) &&
      (!SOME_CREATURE.test(one.sentence.words) || one.sentence.words.toLowerCase().includes(name)) &&
      holds(one, duration, isCurable) &&
      !(endsSooner && all.indexOf(one) < all.indexOf(endsSooner)),
  );
  play(...found);
  const effects = [...new Map(found.flatMap(withAids).map((effect) => [JSON.stringify(effect), effect])).values()];
  // The name often repeats the text, or is outdone by it.
  const isLast = (effect: Effect, kind: 'maxHpLoss' | 'saveToAct') =>
    !(kind in effect) || effect === effects.findLast((one) => kind in one);
  return effects.filter((effect) => isLast(effect, 'maxHpLoss') && isLast(effect, 'saveToAct')).slice(0, MOST_EFFECTS);
}

/** "Unless you use a cane" is said of the effect before it, or else of those after it. */
function withAids(finding: Finding): Effect[] {
  const { findings } = finding.sentence;
  const at = findings.indexOf(finding);
  const next = findings[at + 1];
  // In "your speed is halved, and you need a stick unless…", the "unless" is the stick's.
  const isOwn = next && !/\band you\b/i.test(finding.sentence.left.slice(finding.end, next.start));
  const aids = [isOwn ? next : undefined, findings[0]].find((one) => one?.unless);
  play(aids);
  return (finding.effects ?? []).map((effect) => (aids ? { ...effect, unless: aids.unless } : effect));
}

function holds(finding: Finding, duration: string | undefined, isCurable: boolean): boolean {
  const { sentence, start, end } = finding;
  // What a later clause says of times is that clause's alone.
  const apart = sentence.left.slice(end).search(OTHER_MATTER);
  const left = apart < 0 ? sentence.left : sentence.left.slice(0, end + apart);
  const findings = sentence.findings.filter((one) => one.start < left.length);
  const [before, after] = [left.slice(0, start), left.slice(end)];
  if (SETTING.test(before.replace(/^(?:also|additionally|in addition|finally|\w+:),? /i, '')) || NARROWED.test(after))
    return false;
  if (/\bor (?:an? )?$/i.test(before) || /^,? or\b/i.test(after) || /\w's $/.test(before)) return false;
  const cause = matchesOf(CAUSES, sentence.words.slice(0, end)).at(-1);
  if (cause && !THE_INJURY.test(left.slice(Math.max(0, cause.index - 80), cause.index))) return false;
  // "A check sets the bone, letting you move at half speed."
  if (findings.some((one) => one.start < start && isMeans(one)) && !/\buntil\b/i.test(sentence.words)) return false;
  if (REFERS_BACK.test(left)) return Boolean(duration);
  const isUntilCured = findings.some((one) => one.isPlayed && isMeans(one));
  // Where the injury has an end, "temporary" says no more than that.
  const untimed = duration || isCurable ? left.replace(/temporar\w+/gi, '') : left;
  if (TIME_LIMIT.test(untimed) && !isUntilCured) return false;
  const isOwnEnd = (one: Finding) => one.lasts && left.slice(end, one.start) === ', which ';
  const limits = findings.filter((one) => one.during || ((one.wait || isOwnEnd(one)) && !one.isPlayed));
  // A time that ends an earlier clause is that clause's alone: "stunned for 1 round, and your speed is halved".
  const limit = limits.find((one) => one.start > start) ?? limits.find(opensSentence);
  if (finding.recurs && limit?.during === '1 round') return true;
  return !limit || (Boolean(duration) && limit.during === duration);
}
