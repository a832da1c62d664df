import type { Treatment } from '../../../engine/tables/schema.ts';
import { parseSpan } from '../../../engine/time.ts';
import { type Finding, NEGATION, play, type ReadSentence } from './findings.ts';
import { pattern } from './pattern.ts';
import { GRAVE_HARM } from './phrases/body.ts';
import { CURES, FALLS_SHORT, hasVerb, isListed, isMeans, type Remedy, SUSPENDS, termsOf, timeIn } from './remedies.ts';
import { timesOf } from './remedy-times.ts';
import { isInRounds, isOnClock, minutesOf } from './spans.ts';

/** What is known of the injury, for judging what a treatment does to it. */
export interface Ailment {
  name: string;
  duration?: string;
  isMissing: boolean;
  /** It has effects that don't stop when the bleeding does. */
  hasEffects: boolean;
}

export type Outcome = Pick<NonNullable<Treatment['check']>, 'result' | 'by' | 'after'>;

/** What a remedy does. Nothing, unless that is plain and can be played. `later` is a finding of another sentence. */
export function outcomeOf(remedy: Remedy, ailment: Ailment, later?: Finding): Outcome | undefined {
  const { sentence, lender, findings } = remedy;
  if (meetsDeadline(remedy)) return {};
  const ways = lender ? [remedy, lender] : [remedy];
  // What ends the pain of a lost part doesn't bring it back.
  const said = ways.map((one) => (ailment.isMissing ? one.left : termsOf(one))).join(' ');
  if (NEGATION.test(said) || isHedged(sentence) || TAKES_BACK.test(sentence.words.slice(remedy.start)))
    return undefined;
  // "A or B shortens it" is true of both, unlike "it heals in a week, or with B".
  const shared = lender && lender.start > remedy.start && lender.findings.some(isMeans) ? lender.findings : [];
  const shortening = [...findings, ...shared].find(({ shortens }) => shortens);
  if (shortening) return shortened(shortening, ailment);
  if (FALLS_SHORT.test(said) || treatsOnlyASymptom(ways, ailment)) return undefined;

  const times = timesOf(remedy);
  const limit = [...times, ...shared].find(({ during }) => during);
  if (limit?.during === 'long rest' && (SUSPENDS.test(said) || CURES.test(said))) {
    play(limit);
    return { result: 'suspend' };
  }
  if (limit || SUSPENDS.test(said)) return undefined;

  const cures = hasVerb(remedy) || lender || later || findings.some(({ successes }) => successes);
  if (!cures && !isListed(sentence) && !isTerse(remedy)) return undefined;
  const rests = findings.some((one) => isMeans(one) && !one.rest) ? findings.filter(({ rest }) => rest) : [];
  const waits = [...new Set([...times, ...rests, ...(later?.lasts ? [later] : [])])].filter((one) => !isTimeTaken(one));
  return waits.length || !QUALIFIED.test(termsOf(remedy)) ? delayed(waits) : undefined;
}

/** What makes a cure only a step towards one, or puts terms on it. */
const QUALIFIED = pattern`\b(?:before (?:\w+ ){1,2}can (?:be|begin|start|heal)|provid(?:ed|ing)|long as|partly|in part
  |might|sometimes
  |only (?:if|when)|(?:hit points|hp) (?:return|come))\b`;

/** "If it isn't treated within a day (DC 16 Medicine), you lose it." What follows the comma is too late. */
function meetsDeadline({ sentence: { words, findings: all }, findings }: Remedy): boolean {
  const deadline = all.find((one) => one.deadline);
  const isInTime = (one: Finding) => isMeans(one) && !/[,;]/.test(words.slice(deadline?.end, one.start));
  return Boolean(deadline) && /\b(?:unless|not)\b|n't/i.test(words) && findings.some(isInTime);
}

const FILLER = pattern`\b(?:it|this|injury|injuries|wounds?|an?|the|any|and|or|of|cast|with|at|slot|higher|is|successful
  |takes|stronger|similar|equivalent|better|magic)\b|[^a-z]`;
const CALLS_FOR = pattern`^(?:an? )?\w+ (?=injur|wound)|\b(?:requires?|needs?|required|needed|only)\b`;

/** "Medicine DC 12.", "Requires heal." and "A week's rest or magical healing" are how a terse table gives a cure. */
function isTerse({ sentence, left, findings }: Remedy): boolean {
  const means = sentence.findings.filter(isMeans);
  const isCalledFor = /\b(?:requir|need|only|takes)/i.test(sentence.left);
  const isBare = (words: string) => !words.split(CALLS_FOR).join(' ').split(FILLER).join('');
  // A spell's name by itself may be what afflicts.
  const isPlain = isCalledFor || means.length > 1 || findings.some(({ check }) => check);
  return isPlain && (isBare(sentence.left) || (/\b(?:requir|need)/i.test(left) && isBare(left)));
}

function shortened(finding: Finding, { duration = '' }: Ailment): Outcome | undefined {
  const by = finding.shortens as string;
  if (!parseSpan(duration) || isInRounds(duration) !== isInRounds(by)) return undefined;
  play(finding);
  return { result: 'shorten', by };
}

const LEADS_TO_A_WAIT = pattern`(?:\b(?:and|then|after|in|plus|by|when|with|takes?|or|at)|[+,(&])
  (?: (?:the|an?|about))? ?$`;

/** A cure at once, or after the one time that is given. */
function delayed([time, ...more]: Finding[]): Outcome | undefined {
  if (!time) return {};
  const after = time.rest ?? timeIn(time);
  if (more.length || (time.wait && !LEADS_TO_A_WAIT.test(time.sentence.left.slice(0, time.start)))) return undefined;
  // Days of rest after a check are played as days, so they stay marked for the DM.
  if (!time.rest) play(time);
  if (after === 'long rest') return { result: 'mend' };
  return isOnClock(after) ? { result: 'heal', after } : undefined;
}

/** How long the work takes, or when it is done. */
const isTimeTaken = ({ wait, sentence, start }: Finding): boolean =>
  Boolean(wait) &&
  (/\b(?:during|over|as part of) $/i.test(sentence.left.slice(0, start)) || (minutesOf(wait) ?? Infinity) <= 60);

const SYMPTOM = pattern`\b(?:bleed|blood|h(?:a?e)morrhag|pain\b|infection|stump|stabili|exhaustion|symptom)`;
const IS_A_SYMPTOM = pattern`bleed|blood|h(?:a?e)morrhag|pain|infect|fester|wound|cut\b|gash|arter|lacerat|vein|seep
  |slash`;

/** Stopping the bleeding cures a gash, but not a shattered hip. */
function treatsOnlyASymptom(ways: Remedy[], { name, isMissing, hasEffects }: Ailment): boolean {
  const said = ways.map(({ left }) => left).join(' ');
  const symptom = SYMPTOM.exec(said)?.[0].toLowerCase();
  if (isMissing) return Boolean(symptom) || /\b(?:clos|seal)/i.test(said);
  if (!symptom || name.toLowerCase().includes(symptom.slice(0, 5))) return false;
  if (/exhaustion|symptom/.test(symptom)) return ways.some((one) => termsOf(one).toLowerCase().includes(symptom));
  return (
    hasEffects ||
    !(IS_A_SYMPTOM.test(name) || (ways.some(({ sentence }) => isListed(sentence)) && !GRAVE_HARM.test(name)))
  );
}

/** "It eases you, but doesn't cure the rot." A scar or a memory may stay after any cure. */
const TAKES_BACK = pattern`\b(?:but|(?:al)?though|however|yet),? (?:not the|(?:the|your) \w+ (?:stays|remains)
  |(?:it |this )?(?:(?:does|do|will|can)(?:n't| not|not)|won't|can't) (?:fully )?(?:stop|cure|heal|end|remove|restore
  |mend
  |fix|regrow))\b(?<!\bscars? \w+)(?![^.,;]{0,30}\b(?:scar|memor|mark|crooked))`;

const HEDGE = pattern`^(?:if|when|whenever|on an?|unless|should|while)\b[^,]*,
  |^.*\b(?:on an? fail|if you fail|or be(?:come)?\b)`;

/** "If it gets infected, a check cures that" has a condition. "If you receive magical healing, it heals" has none. */
function isHedged({ left, findings }: ReadSentence): boolean {
  const hedge = HEDGE.exec(left)?.[0];
  return hedge !== undefined && !findings.some((one) => isMeans(one) && one.start < hedge.length);
}
