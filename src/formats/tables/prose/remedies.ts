import { type Finding, NEGATION, type ReadSentence } from './findings.ts';
import { matchesOf, pattern } from './pattern.ts';
import { isOnClock, NUMBER } from './spans.ts';

/** One of the ways to a cure that a sentence offers: "magical healing", or "a check and a week's rest". */
export interface Remedy {
  sentence: ReadSentence;
  start: number;
  /** Its words, with the phrases blanked out. */
  left: string;
  findings: Finding[];
  /** The neighbour whose verb it shares, as in "A or B cures it". */
  lender?: Remedy;
}

export const CURES = pattern`\b(?:(?:cure|remove|restore|close|resolve|reverse|regenerate|erase|relocate|reinflate)[sd]?
  |(?:end(?!s? of)|cancel|heal|mend|repair|reattach|treat|clear|recover|extract|fix|stau?nch|stitch)(?:e?s|ed)?
  |(?:end|cur|remov|clos|resett|stitch)ing|curable|undo(?:es|ne)?|reset|sets?|stops?|stopped|regrow[sn]?|be drawn|until
  |(?:begin|start)s? (?:the )?healing|(?:healing|recovery) (?:requires|needs|takes)
  |(?:get|pop|put|bring|grow|give)s? (?:it|you|them|(?:the|you your) \w+) back|grow again|returns? to normal
  |(?:come|grow)s? back|(?:put|see)s? (?:it |you )?right|gets? rid of|sorts? it
  |takes? care of|do(?:es)? the (?:job|trick)|good as new|(?<=^but §+ )(?:will|does|can)(?=\.?$))\b`;
/** Words that make a treatment something less than a cure. */
export const FALLS_SHORT = pattern`\b(?:reduc|shorten|halve|half|temporar|reliev|ease[sd]?\b|dull
  |(?:dim|quiet|calm|soothe|slow|mask|hide|numb|lessen|weaken)s\b|delay|prevent|avoid
  |partial|reveal|identif|diagnos|notic|instead|resist|consecutive|in a row|for (?:now|the (?:day|night))|allowing
  |then (?:bed )?rest\b|crooked|reopen
  |stops? [^,]{1,24} from|allows an?|removes one of|too \w+ (?:to|for)|fails to|beyond|(?:more|stronger|lower) than
  |or lower
  |both §|within the (?:minute|hour|day)|applied within|while at|worse(?:n\w*)?\b|spreading|a failed §
  |until the (?:next|end|start)
  |letting|lets you|(?:dis)?advantage|as if|you cast|chance|dies?\b
  |(?:restor|regain|heal)\w* (?:\w+ ){0,3}(?:hit points?|hp)\b(?! (?:from|of|by|through) §))`;
export const SUSPENDS = pattern`\b(?:supp?ress|suspend)`;

export const isMagic = ({ spells, healing, level }: Finding): boolean => Boolean(spells || healing || level);
export const isMeans = (finding: Finding): boolean =>
  isMagic(finding) || Boolean(finding.check || finding.dose || finding.rest || finding.surgery);
export const timeIn = ({ lasts, wait, during }: Finding): string | undefined => lasts ?? wait ?? during;

/** In a column of treatments, naming one is enough. */
export const isListed = ({ section }: ReadSentence): boolean => section === 'treatment' || section === 'duration';

const isUntil = ({ during, sentence, start }: Finding) => during && /^until/i.test(sentence.words.slice(start));

export const hasVerb = ({ left, findings }: Remedy): boolean =>
  [CURES, SUSPENDS, FALLS_SHORT].some((verbs) => verbs.test(left.replace(/consecutive|in a row/i, ''))) ||
  findings.some((one) => one.lasts || one.shortens || one.cures || isUntil(one));

/** Divides each sentence that names a treatment at its "or"s. */
export const remediesIn = (sentences: ReadSentence[]): Remedy[] =>
  withinTime(
    sentences
      .filter((one) => one.section !== 'option' && (isListed(one) || one.findings.some(isMeans)))
      .flatMap(divide),
    sentences,
  );

/** The time in "reattach it within an hour", or "a check within a day". */
const limitOf = ({ findings, sentence, left }: Remedy): Finding | undefined =>
  findings.find(
    ({ wait, start }) =>
      wait && (/re-?attach/i.test(left) ? /\bwithin $/i : /§ (?:made )?within $/i).test(sentence.left.slice(0, start)),
  );

/** A deadline ends every hope. So where anything else would still cure it, a remedy with a time limit stays text. */
function withinTime(remedies: Remedy[], sentences: ReadSentence[]): Remedy[] {
  const [timed, ...more] = remedies.filter(limitOf);
  const limit = timed && limitOf(timed);
  if (!limit) return remedies;
  const isOnlyHope = sentences.every(({ findings }) =>
    findings.every((one) => !one.lasts && (!isMeans(one) || timed.findings.includes(one))),
  );
  const isSure = timed.findings.some(isMeans) && /\b(?:re-?attach|cure)/i.test(timed.left);
  if (
    more.length ||
    !isOnlyHope ||
    !isSure ||
    !isOnClock(limit.wait) ||
    FALLS_SHORT.test(timed.left) ||
    NEGATION.test(timed.left)
  )
    return remedies.filter((one) => !limitOf(one));
  [limit.deadline, limit.wait] = [limit.wait, undefined];
  return remedies;
}

/** In "A, B or C" the comma is an "or". */
const DIVIDE = pattern`\b(?:or|alternat\w+|otherwise|as (?:will|do(?:es)?))\b|(?<=§ ?)/|(?<=^§{1,30} )\((?=§)
  |(?<=§),(?= (?:an? )?§.{0,300}\bor\b)|(?<contrast>(?<=§), (?=(?:or )?(?:half|halved|less)\b|[\w ]{1,24}(?:n't| not)\b)
  |, (?=(?:and )?(?:only §|requires )|and §+ \w+s\b)|\b(?:reducible|but|(?:al)?though|however
  |and(?= (?:can )?only))\b)`;
/** A spell works at once, so whatever is listed beside it is another way. */
const DIVIDE_A_LIST = pattern`${DIVIDE}|(?<=§\)?|natural\)),(?= (?:an? )?§)`;
export const NOTHING_BUT_A_TIME = pattern`^(?:or |otherwise )?[,/]? ?
  (?:(?:after|in|until|when|if|once|with|by|about|heals|naturally|itself|on (?:its|their) own) ){0,3}
  (?:an? )?§+(?: \(?(?:natural(?:ly| healing)?|untreated)\)?| ha(?:s|ve) passed
  | \(\d+ (?:with|if) [^§()]{1,40}\)|, after which [^§]*)?[.,;]? ?$`;
const GOES_ON_ALONE = pattern`^ (?:if |when )?(?:you|they) (?:succeed|pass|make)\b
  |^,? ?(?:else )?(?:(?:it|they|you|the \w+) )?(?:on (?:its|their) own |by itself |naturally |sooner )?
  (?:will |can |is |after |in |by |with |when |if |once )?§`;

const within = ({ findings }: ReadSentence, start: number, end: number): Finding[] =>
  findings.filter((one) => one.start >= start && one.start < end);

/** Where one way to a cure ends, and another starts. */
function marksIn(sentence: ReadSentence): RegExpExecArray[] {
  const { left, findings } = sentence;
  const marks = matchesOf(isListed(sentence) && findings.some(isMagic) ? DIVIDE_A_LIST : DIVIDE, left);
  return marks.filter(({ 0: word, index, groups }, at) => {
    const end = marks[at + 1]?.index ?? left.length;
    const next = within(sentence, index, end);
    const isWeak = /^[,(]$/.test(word);
    // In "Healing spell, 4th level", the level is the spell's.
    if (isWeak && next.length === 1 && next[0]?.level) return false;
    if (groups?.contrast || next.some(isMeans)) return true;
    const followsATime = isListed(sentence) && !at && !isWeak && NOTHING_BUT_A_TIME.test(left.slice(0, index));
    return followsATime || GOES_ON_ALONE.test(left.slice(index + word.length, end));
  });
}

function divide(sentence: ReadSentence): Remedy[] {
  const { left } = sentence;
  const marks = marksIn(sentence);
  // No verb is shared across a "but".
  const runs: Remedy[][] = [];
  for (const [at, mark] of [undefined, ...marks].entries()) {
    const [start, end] = [mark?.index ?? 0, marks[at]?.index ?? left.length];
    if (!mark || mark.groups?.contrast) runs.push([]);
    runs.at(-1)?.push({ sentence, start, left: left.slice(start, end), findings: within(sentence, start, end) });
  }
  for (const run of runs) {
    let lender = run.find(hasVerb);
    for (const remedy of run) {
      if (hasVerb(remedy)) lender = remedy;
      else remedy.lender = lender;
    }
  }
  return runs.flat();
}

/** A figure that no phrase has read, other than what a treatment costs. */
const AMOUNT = pattern`(?:(?:at least|a total of) )?(?:\d+|${NUMBER}
  (?= (?:\w+ )?(?:times|levels|points|doses|castings|checks|spells)))(?!\d| ?(?:gp|sp|gold|action|use|charge))
  (?: ?(?:hit |more )?(?:times|points|hp|levels))?|\b(?:twice|successes|several|(?!one|\d)${NUMBER}
  |(?:second|third|fourth|fifth|tenth) (?!degree)\w+|days|weeks)\b`;

const BEFORE_TERMS = pattern`\buntil\b
  |(?<=, | and )(?:(?:this|the) \w+|it|and) can (?:also |only )?be (?:cured|healed|removed|ended)`;

/** In "you can't run until…", what comes before the "until" is the harm, and says nothing of the cure. */
function termsStart({ sentence, left, start, findings }: Remedy): number {
  const means = findings.find(isMeans)?.start ?? start + left.length;
  return matchesOf(BEFORE_TERMS, sentence.words.slice(start, means)).at(-1)?.index ?? 0;
}

export const termsOf = (remedy: Remedy): string =>
  remedy.left.slice(termsStart(remedy)).replace(/(?<=^until [^,]*§), (?:your?|it|the) .*/i, '');

/** Where in its sentence a remedy has such a figure. */
export function amountIn(remedy: Remedy): [from: number, to: number] | undefined {
  const { left, start } = remedy;
  const from = termsStart(remedy);
  const amount = AMOUNT.exec(left.slice(from));
  return amount ? [start + from + amount.index, start + from + amount.index + amount[0].length] : undefined;
}

/** Whether it takes a second means too, as in "a check and then a spell". */
export function needsMore({ findings, sentence }: Remedy, [own, ...rest]: Finding[]): boolean {
  const other = findings.find((one) => isMeans(one) && !one.rest && one !== own && !rest.includes(one));
  if (!own || !other) return false;
  const between = sentence.left.slice(Math.min(own.end, other.end), Math.max(own.start, other.start));
  return /\b(?:and|then|after|before|followed|plus|with|once)\b|[+&]/i.test(between);
}
