import type { Treatment } from '../../../engine/tables/schema.ts';
import { anyOf, NEGATION, type Sentence } from './sentences.ts';
import { CURES, FALLS_SHORT } from './treatment.ts';

const SPELLS = new RegExp(
  anyOf(
    /\b(?:(?:lesser|greater) restoration|remove curse|cure wounds|dispel magic|calm emotions|protection from poison)\b/,
    // These are everyday words too.
    /\bregenerat(?:e|ion)\b(?! \d| in\b)|\b(?:heal|wish)(?= spell)/,
  ),
  'g',
);
const KIND_OF_MAGIC = anyOf(
  /\b(?:magic(?:al)? healing|healing (?:magic|spell))(?: of \d(?:st|nd|rd|th)[- ]level or (?:higher|above))?/,
  /\bany spell (?:or effect )?that .{3,80}?(?= (?:will|also) end)/,
);
const ANY_MAGIC = anyOf(
  /^(?:any |only )?magic(?:\.?$| (?:can |will )?(?:cure|heal|end|mend)s? (?:it|this))/,
  /\b(?:cured|healed|or) (?:by )?magic(?:[.,;]|$)/,
);

/** The magic that cures it. A spell that is denied, or does only part of the job, stays as text. */
export function magicIn([_name, ...sentences]: Sentence[]): Treatment['magic'] {
  for (const { words, isTreatment } of sentences) {
    if (NEGATION.test(words) || FALLS_SHORT.test(words) || /\bas if\b|\byou cast\b/.test(words)) continue;
    const spell = spellIn(words);
    const cures = CURES.test(words.replace(SPELLS, '')) || /\buntil (?:you|they) (?:receive|get)/.test(words);
    if (spell && (cures || isTreatment)) return { spell };
  }
  return undefined;
}

function spellIn(words: string): string | undefined {
  const named = [...new Set(words.match(SPELLS))].join(' or ');
  return KIND_OF_MAGIC.exec(words)?.[0] || named || (ANY_MAGIC.test(words) ? 'magical healing' : undefined);
}
