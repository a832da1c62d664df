import { refuse } from './refusal.ts';
import { listed, quoted } from './words.ts';

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export interface Damage {
  total?: number;
  /** The type that dealt most. A tie goes to the one named first. */
  type?: DamageType;
}

/** The damage types that a text names as whole words. */
export function damageTypesIn(text: string): DamageType[] {
  const words = new Set(text.toLowerCase().split(/[^\p{L}]+/u));
  return DAMAGE_TYPES.filter((type) => words.has(type));
}

/** Reads `23`, `fire` or `12 slashing + 8 fire`. */
export function readDamage(text: string): Damage {
  const unreadable = () => refuse(`${quoted(text)} isn't damage. Try 23, fire, or 12 slashing + 8 fire.`);
  const typed = text
    .toLowerCase()
    .replace(/\b(damage|dmg)\b|(?<=\d),(?=\d{3}\b)/g, '')
    .trim();
  if (/(?<![a-z])d\d/.test(typed))
    refuse(`${quoted(text)} has dice in it. Give the damage as it was rolled, such as 12 fire.`);
  const term =
    /(?:(\d{1,6})(?![\d.]))?\s*(?!and\b|plus\b)([a-z]*)\s*(?:(?:, ?)?and\b|[+,&]|plus\b)?\s*|(\d{1,6})\s*(?:and|plus)\s*/y;
  const byType = new Map<DamageType, number>();
  let total: number | undefined;
  do {
    const [, beforeType, word, alone] = term.exec(typed) ?? unreadable();
    const amount = beforeType ?? alone;
    if (!amount && !word) unreadable();
    if (amount) total = (total ?? 0) + Number(amount);
    if (word) {
      const type = typeNamed(word);
      byType.set(type, (byType.get(type) ?? 0) + Number(amount ?? 0));
    }
  } while (term.lastIndex < typed.length);
  const [most] = [...byType].sort(([, a], [, b]) => b - a);
  return { total, type: most?.[0] };
}

function typeNamed(word: string): DamageType {
  const type = word.length >= 3 && DAMAGE_TYPES.find((name) => name.startsWith(word));
  return type || refuse(`${quoted(word)} isn't a damage type. Use ${listed(DAMAGE_TYPES, 'or', 13)}.`);
}
