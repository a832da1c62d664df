import type { ReadSentence } from './findings.ts';
import { pattern } from './pattern.ts';
import { ABILITY } from './targets.ts';

const RULE_LIKE = pattern`\b(?:dc:? ?\d|(?:dis)?advantage|speed|movement|penalty|reduced by|bonus(?! action)
  |saving throw|surgery|medicine|exhaustion|hit points?|hp|nonfunctional|roll (?:on|again|twice)|re-?roll
  |same (?:effects? )?as|(?:can't|cannot|can no longer|unable to) (?!be\b|help\b|\w+ly\b)|automatically fail
  |\d*d\d+ (?:\w+ )?damage|(?:lose|gain)s? \d\w* (?:points? (?:of|from) (?:your )?)?${ABILITY}
  |minimum of|cures? disease|more times|becomes permanent|halved|not treated|untreated|and die|be amputated|subtract
  |long rests|gains? the \w+ condition|end of (?:the )?(?:encounter|combat|fight|scene)
  |d[ée]s(?:avantage|ventaja|vantagem)|nachteil|svantaggio
  |you (?:die|are (?:now )?dead)|(?:instant|immediate)(?:ly)? (?:death|killed|die)
  |(?:die[sd]?|kill\w* you|killed) (?:in|instantly))|(?<![\w)])[-+]\d`;

/** Whether a sentence has words that look like rules, and that haven't become any. */
export const hasUnreadRules = ({ left, findings, section }: ReadSentence): boolean =>
  RULE_LIKE.test(left) ||
  ((section === 'treatment' || section === 'duration') && /\d/.test(left)) ||
  findings.some(
    ({ isPlayed, isDenied, scar, permanent, harmless, unhurt, sameAs, cures, retry }) =>
      !(
        isPlayed ||
        isDenied ||
        scar ||
        permanent ||
        harmless ||
        unhurt ||
        (sameAs && !sameAs.except) ||
        cures ||
        retry
      ),
  );

const GAME_TERM = pattern`\b(?:(?:re)?actions?|checks?|saves?|attack rolls?|attacks (?:are|have)|initiative|ac|dash
  |concentration|(?:verbal|somatic) components?|spell slots?|hit di(?:c?e)|inspiration|proficiency|vulnerab\w+
  |resistance
  |two[- ]handed|immun\w+|(?<!\b(?:nerve|brain|organ|tissue|lasting|permanent|the) )damage (?:is|from|you)
  |(?:take|deal)s? (?:\w+ ){1,3}damage
  |blinded|charmed|deafened|frightened|incapacitated|paraly[sz]ed|petrified|poisoned|prone|restrained|stunned
  |unconscious
  |\d*d\d+|(?:lose|gain|reduce|increase)s? (?:\w+ ){0,4}\d+|${ABILITY} (?:score|modifier))\b
  |\d ?%(?<!^chance: [\d.]+ ?%)`;
const A_TRIGGER = pattern`^(?:if|when(?:ever)?|(?:any|each|every) ?time) (?:you|your|it|this)\b`;
const AN_END = pattern`\b(?:heals|healed|cure[sd]|lasts|until|go(?:es)? away|wears? off|(?:this|effect|it) ends
  |ends (?:it|this|the)|for the rest of (?:the|this))\b`;
const SAYS_NOTHING = /^(?:§*|no|none|never|n\/a|no \w+ (?:needed|required))\W*$/i;

/**
 * Whether the DM is shown a sentence as left to the table. A missed mark hides a rule and a needless one costs a glance,
 * so a sentence that has given no rule is marked for any term of the game.
 */
export function isMarked(sentence: ReadSentence): boolean {
  const { left, findings, section } = sentence;
  if (hasUnreadRules(sentence)) return true;
  // What follows an effect, and isn't part of it, is a rule of its own.
  const last = findings.findLast(({ effects, isPlayed }) => effects && isPlayed);
  if (last && GAME_TERM.test(left.slice(last.end))) return true;
  if (findings.some((one) => (one.isPlayed && !one.sameAs) || one.isDenied || one.permanent)) return false;
  if (section === 'treatment' || section === 'duration') return !SAYS_NOTHING.test(left);
  // A short name, such as "Stunned", is a title.
  return (
    (section !== 'name' || left.split(' ').length > 3) && [GAME_TERM, A_TRIGGER, AN_END].some((sign) => sign.test(left))
  );
}
