import { parseFormula, showFormula } from '../../engine/dice.ts';
import { ABILITY_NAMES } from '../../engine/effects/targets.ts';
import { tidy } from '../../engine/words.ts';

/** Plain text, and the bold words that it starts with, if any. */
export interface Words {
  text: string;
  lead?: string;
}

/** A check's enricher names what it is, and so may the word after it. */
const INLINE_ROLL =
  /\[\[((?:[^[\]]|\[[a-z ]{1,20}\]){1,100})\]\](?:\{([^{}]{1,100})\})?(\s{1,9}(?:check|saving throw|save)(?=s?\b))?/gi;
/** What is left of a link in a program's plain export. */
const ADDRESS = / \(https?:\/\/[^\s()]{1,300}\)/g;

export function fromPlain(text: string): Words {
  const lines = text
    .replace(INLINE_ROLL, (_, roll, label, kind = '') => {
      const words = inlineRoll(roll, label);
      return /(?:check|saving throw)$/i.test(words) ? words : words + kind;
    })
    .replace(ADDRESS, '')
    .split('\n');
  return { text: lines.map(tidy).filter(Boolean).join('\n') };
}

/** `[[/r 1D6 # days]]` becomes `[[1d6]]`. What the engine can't roll loses its brackets, and stays as words. */
function inlineRoll(roll: string, label = ''): string {
  const [, command, rest = ''] = /^(?:\/([a-z]+) )?([^#]*)/i.exec(tidy(roll)) ?? [];
  const typed = tidy(rest.replace(/\[[^\]]*\]/g, ''));
  if (command === 'check' || command === 'skill' || command === 'save') return label || checkInWords(command, typed);
  if (command === 'damage' && !label) return typed.replace(/ average=\w+|\w+=/g, '');
  const dice = parseFormula(typed);
  if (!dice?.count) return label || typed;
  const inline = `[[${showFormula(dice)}]]`;
  if (label.includes(typed)) return label.replace(typed, inline);
  return /^[a-z]+$/.test(label) && label !== 'roll' ? `${inline} ${label}` : inline;
}

const SUBJECTS: Record<string, string> = {
  ...ABILITY_NAMES,
  acr: 'Acrobatics',
  ani: 'Animal Handling',
  arc: 'Arcana',
  ath: 'Athletics',
  dec: 'Deception',
  his: 'History',
  ins: 'Insight',
  itm: 'Intimidation',
  inv: 'Investigation',
  med: 'Medicine',
  nat: 'Nature',
  prc: 'Perception',
  prf: 'Performance',
  per: 'Persuasion',
  rel: 'Religion',
  slt: 'Sleight of Hand',
  ste: 'Stealth',
  sur: 'Survival',
};

export const subjectOf = (key: string): string => (Object.hasOwn(SUBJECTS, key) && SUBJECTS[key]) || key;

/** The dnd5e system's `[[/check skill=med dc=15]]`. */
function checkInWords(command: string, options: string): string {
  const dc = /\d+/.exec(options)?.[0];
  const named = options.replace(/format=\w+|\w+=|\d+/g, '').replace(/\b[a-z]{3}\b/g, subjectOf);
  const [ability = '', ...skill] = tidy(named).split(' ');
  const subject =
    skill.length && Object.values<string>(ABILITY_NAMES).includes(ability) ? `${ability} (${skill.join(' ')})` : named;
  return tidy(`${dc ? `DC ${dc}` : ''} ${subject} ${command === 'save' ? 'saving throw' : 'check'}`);
}
