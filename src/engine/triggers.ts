import { maxHp } from './character.ts';
import type { Damage } from './damage.ts';
import type { Character } from './state.ts';
import { listed } from './words.ts';

export const CAUSES = {
  'critical-hit': 'a critical hit',
  'death-save-2': 'a second failed death save',
  'death-save-3': 'a third failed death save',
  'failed-save': 'a critically failed save',
  'zero-hp': 'dropping to 0 HP',
} as const;

export type Cause = keyof typeof CAUSES;
export type Triggers = 'classic' | 'damage-type' | 'any';

const QUALIFYING: Record<Exclude<Triggers, 'any'>, Cause[]> = {
  classic: ['critical-hit', 'death-save-2', 'death-save-3'],
  'damage-type': ['critical-hit', 'failed-save', 'zero-hp'],
};

/** Why this cause calls for no roll, if it doesn't. */
export function whyNoRoll(
  triggers: Triggers,
  character: Character,
  cause: Cause | undefined,
  damage: Damage,
): string | undefined {
  if (!cause || triggers === 'any') return undefined;
  if (!QUALIFYING[triggers].includes(cause)) {
    const causes = QUALIFYING[triggers].map((one) => CAUSES[one]);
    return `Under the ${triggers} triggers, ${CAUSES[cause]} causes no injury. It takes ${listed(causes, 'or')}.`;
  }
  const present = maxHp(character);
  if (triggers === 'classic' && cause === 'critical-hit' && damage.total !== undefined && damage.total * 2 <= present) {
    return `A critical hit must deal more than half of ${character.name}'s ${present} max HP. This one dealt ${damage.total}.`;
  }
  return undefined;
}
