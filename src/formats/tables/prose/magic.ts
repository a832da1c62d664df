import { LIMITS } from '../../../engine/limits.ts';
import type { Magic } from '../../../engine/tables/schema.ts';
import { type Finding, play } from './findings.ts';
import { type Ailment, outcomeOf } from './outcome.ts';
import { pattern } from './pattern.ts';
import { amountIn, isMagic, needsMore, type Remedy } from './remedies.ts';

const MOST_SPELLS = 20;
const EXAMPLES = pattern`\b(?:such as|like|e\.g|for example|including)\b`;
/** "…although only a wish undoes the rest" is about something else. */
const AFTERTHOUGHT = pattern`^(?:but|(?:al)?though|however)\b`;

/** The spells of every remedy that does what the first does. */
export function magicOf(remedies: Remedy[], ailment: Ailment): Magic | undefined {
  const ways: Magic[] = [];
  for (const remedy of remedies) {
    const found = remedy.findings.filter(isMagic);
    const isInTurn = /§ (?:followed by|and then) (?:an? |any )?§/i.test(remedy.left) && remedy.findings.every(isMagic);
    const outcome = found.length > 0 && !isInTurn && outcomeOf(remedy, ailment);
    if (!outcome || (ways[0] && (ways[0].result !== outcome.result || AFTERTHOUGHT.test(remedy.left)))) continue;
    const way = spellsIn(remedy, found, ailment);
    if (way) ways.push({ ...way, ...outcome });
  }
  if (!ways[0]) return undefined;
  const { result, by, after } = ways[0];
  const spells = [...new Set(ways.flatMap((way) => way.spells ?? []))].slice(0, MOST_SPELLS);
  const levels = ways.flatMap(({ healing }) => healing ?? []);
  const spell = ways.find((way) => way.spell)?.spell;
  return {
    ...(spell && { spell }),
    ...(spells.length && { spells }),
    ...(levels.length && { healing: Math.min(...levels) }),
    ...(result && { result }),
    ...(by && { by }),
    ...(after && { after }),
  };
}

function spellsIn(remedy: Remedy, found: Finding[], { isMissing }: Ailment): Magic | undefined {
  const named = found.flatMap(({ spells }) => spells ?? []);
  const level = found.find((one) => one.level)?.level;
  const isAny = found.some(({ healing }) => healing) || !named.length;

  // Magic on terms that can't be played keeps them as its name. No spell has that, so the table decides when to use it.
  const onTerms = (terms: string) => (terms.length <= LIMITS.name ? { spells: [terms] } : undefined);
  if (needsMore(remedy, found)) {
    const kind = isAny ? (level ? `a healing spell of level ${level}+` : 'magical healing') : named.join(' or ');
    return remedy.findings.some(({ check }) => check) ? onTerms(`${kind}, after the Medicine check`) : undefined;
  }
  const amount = amountIn(remedy);
  if (amount) {
    const ends = [...amount, ...found.flatMap(({ start, end }) => [start, end])];
    const terms = remedy.sentence.words.slice(Math.min(...ends), Math.max(...ends)).toLowerCase();
    return onTerms(
      terms
        .replace(/ level$/, ' level spell')
        .replace(/\([^)]*$/, '$&)')
        .replace(/\bdc\b/, 'DC'),
    );
  }

  play(...found);
  if (!isAny)
    return level
      ? {
          spell: named
            .slice(0, 3)
            .map((name) => `${name} cast at level ${level}`)
            .join(' or '),
        }
      : { spells: named };
  // A part that is "magically restored" is not restored by just any healing.
  if (isMissing && !level && found.some(({ cures }) => cures)) return { spells: ['regenerate'] };
  if (!level && !named.length && /permanent.{0,20} magically restored/i.test(remedy.sentence.words))
    return onTerms('restoring magic');
  return { healing: level ?? 1, spells: EXAMPLES.test(remedy.left) ? [] : named };
}
