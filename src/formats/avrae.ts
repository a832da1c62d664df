import { ABILITY_NAMES, describeEffects } from '../engine/effects/describe.ts';
import type { Effect } from '../engine/tables/schema.ts';
import { clip, tidy } from '../engine/words.ts';

/** One named effect on a combatant. */
export interface Affliction {
  name: string;
  effects: readonly Effect[];
  /** Words for what `effects` doesn't say. */
  text?: string;
  maxHpLost?: number;
  rounds?: number;
}

const MOST_COMMANDS = 20;
/** A block has to be pasted as one Discord message, and sent in one. */
const MOST_CHARACTERS = 1900;
const MOST_IN_DESCRIPTION = 400;

const SKILLS = (
  'acrobatics,animal handling,arcana,athletics,deception,history,initiative,insight,intimidation,investigation,' +
  'medicine,nature,perception,performance,persuasion,religion,sleight of hand,stealth,survival'
).split(',');

/** For each target that Avrae can apply by itself: whether it is a check or a save, and Avrae's key. */
const TARGETS = new Map<string, ['c' | 's', string]>([
  // Avrae lowers the case of its own keys, but not of what is typed: it refuses `sleightOfHand`.
  ...SKILLS.flatMap((skill) => [skill, `${skill} checks`].map((target) => [target, ['c', skill.replaceAll(' ', '')]])),
  ...Object.entries(ABILITY_NAMES).flatMap(([key, name]) => [
    [`${name.toLowerCase()} checks`, ['c', name.toLowerCase()]],
    [`${name.toLowerCase()} saves`, ['s', key]],
    [`${name.toLowerCase()} saving throws`, ['s', key]],
  ]),
  ['ability checks', ['c', 'all']],
  ['saving throws', ['s', 'all']],
] as [string, ['c' | 's', string]][]);

/** Avrae takes text that starts with a hyphen for an option, so a penalty there gets a true minus sign. */
function quote(text: string): string {
  const plain = tidy(text.replace(/[\\`]/g, ''))
    .replace(/^-(?=\d)/, '−')
    .replace(/^[-\s]+/, '');
  return `"${plain.replace(/["“”„‟«»]/g, '\\"') || '?'}"`;
}

function argumentFor(effect: Effect): string | undefined {
  if (!('advantage' in effect || 'disadvantage' in effect)) return undefined;
  const [mode, target] = 'advantage' in effect ? ['adv', effect.advantage] : ['dis', effect.disadvantage];
  if (target.toLowerCase() === 'attack rolls') return mode;
  const [roll, key] = TARGETS.get(target.toLowerCase()) ?? [];
  return key && `-${roll}${mode} ${key}`;
}

export function avraeCommand(
  character: string,
  { name, effects, text, maxHpLost, rounds }: Affliction,
): string | undefined {
  // A fight is over long before a wound drains anything.
  const inFight = effects.filter((effect) => !('maxHpLoss' in effect));
  const description = [text, ...describeEffects(inFight.filter((effect) => !argumentFor(effect)))].join(' ').trim();
  const options = [
    ...new Set(inFight.map(argumentFor)),
    maxHpLost && `-maxhp -${maxHpLost}`,
    description && `-desc ${quote(clip(description, MOST_IN_DESCRIPTION))}`,
  ].filter(Boolean);
  if (!options.length) return undefined;
  return ['!i effect', quote(character), quote(name), ...options, ...(rounds ? [`-dur ${rounds}`] : [])].join(' ');
}

/** Blocks to paste, one after another. */
export function* avraeBlocks(commands: Iterable<string>): Generator<{ block: string; hasMore: boolean }> {
  const header = '!multiline';
  let block = [header];
  for (const command of commands) {
    if (block.length > MOST_COMMANDS || [...block, command].join('\n').length > MOST_CHARACTERS) {
      yield { block: block.join('\n'), hasMore: true };
      block = [header];
    }
    block.push(command);
  }
  if (block.length > 1) yield { block: block.join('\n'), hasMore: false };
}
