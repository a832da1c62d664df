import { pattern } from './pattern.ts';

export const ABILITY = pattern`\b(?:strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis
  |cha)\b`;
export const SKILL = pattern`\b(?:acrobatics|animal handling|arcana|athletics|deception|history|insight|intimidation
  |investigation|medicine|nature|perception|performance|persuasion|religion|sleight of hand|stealth|survival)\b`;
export const KIND = pattern`\b(?:checks?|saves?|saving throws?|rolls?|attacks?|attacking|tests?|trials?|skills?|actions?
  |initiative|concentration|ac|armou?r class|damage)\b`;

/** One roll, once, or a roll that somebody has yet to choose. */
const NOT_STANDING = pattern`\b(?:next|first(?! impression)|this (?:roll|check|save|saving|attack|table|turn|round
  |combat|fight
  |encounter)
  |that (?:turn|roll|check|save|attribute|ability|stat|skill)|the (?:roll|check|save|saving throw|attack)$
  |^(?:one|a|an|roll|check|save)\b|choice
  |random|(?:dis)?advantage|against (?:you|them|it\b)|^no\b|^${ABILITY}, (?!${ABILITY}|and\b)
  |to \w+ you|hit (?:points?|dice|die|you)
  |^(?:all )?(?:enem(?:y|ies)|opponents?|foes?|attackers?|all(?:y|ies)|incoming)|by (?:enem|opponent|foe|attacker
  |all(?:y|ies)|creature|other)\w*
  |(?:and|or|but|the|an?|to|of|on|with|for|be)$|scores?|modifiers?|table|injury rolls?|damage (?:received|taken)|per
  |for (?:each|every))\b`;

const SURE_BREAK = pattern`,? (?:as well as(?: on| to)?|and (?:also )?(?:on|to(?= ${ABILITY}| ${SKILL}| all))
  |plus) |, on `;
/** In "attacks and checks with that arm" the last words belong to both, but one skill's never belong to another. */
const BETWEEN_SKILLS = pattern`(?<=${SKILL}\)? checks)(?:,? and |, )(?=${ABILITY}|${SKILL})
  (?!.*\b(?:the|that|this|injured) (?:\w+ )?(?:arm|hand|leg|foot|limb)\b)`;
const BEFORE_A_SENSE = pattern`(?<=${KIND})(?:,? and |, )(?=(?:${ABILITY} \()?perception\)? (?:checks )?
  (?:that|which|relying|involving|based|by)\b)`;
const BETWEEN_KINDS = pattern`(?<=${KIND})(?:,? and |, )(?=${ABILITY}|${SKILL})`;
const ENDS_IN_ABILITY = pattern`${ABILITY} $`;
const LONGEST = 100;

/** The rolls that some words name, apart where that is safe. None, if they name no roll. Only a roll can
 * have advantage, so there any name will do, even another game's. */
export function targetsIn(words: string, mayBeAnyName = false): string[] {
  const named = closed(words)
    .replace(/^your |^the (?=\w+ (?:rolls|checks|saves|saving throws))/i, '')
    .replace(/[ ,–—]+$/, '');
  if (
    NOT_STANDING.test(named) ||
    !(KIND.test(named) || SKILL.test(named) || (mayBeAnyName && (ABILITY.test(named) || /^[A-Z][a-z]+$/.test(named))))
  )
    return [];
  // A list that has run on into another rule.
  if (/(?<![\w)])[-+]\d/.test(named)) return [];
  const targets = named
    .split(SURE_BREAK)
    .flatMap((some) => some.split(BETWEEN_SKILLS))
    .flatMap((some) => some.split(BEFORE_A_SENSE))
    .flatMap((some) => (some.length > LONGEST ? some.split(BETWEEN_KINDS) : some));
  const short = targets.map((target) =>
    target.length > LONGEST ? target.replace(/ \((?:such as|like|e\.g)[^)]*\)/i, '') : target,
  );
  return short.every((target) => target && target.length <= LONGEST) ? short : [];
}

/** Up to a bracket that the words don't both open and close. */
function closed(words: string): string {
  const paired = words.replace(/\([^()]*\)/g, (aside) => ' '.repeat(aside.length));
  const stray = paired.search(/\(|\)(?! checks)/);
  if (stray < 0) return words;
  const before = words.slice(0, stray);
  // "Wisdom (Perception" is less than all of Wisdom.
  return words[stray] === '(' && ENDS_IN_ABILITY.test(before) ? '' : before;
}
