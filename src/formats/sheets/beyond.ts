/** D&D Beyond stores a character's ingredients and no totals, so the sheet's sums are done again here. */

import * as z from 'zod';
import { sum } from '../../engine/dice.ts';
import { refuse } from '../../engine/refusal.ts';
import { modifierOf, type Training } from '../../engine/sheet.ts';
import { BeyondCharacter, type Modifier } from './beyond-shape.ts';
import { fromClasses, isSurgeonsTool, type NamedSheet, parse, trainingOf, withinLimits } from './values.ts';

const STAT_IDS = { dexterity: 2, constitution: 3, intelligence: 4, wisdom: 5 };
const SCORE_CAP = 20;
const SKILL_OVERRIDE = 26;
const MEDICINE = 13;
/** Types of custom proficiency that aren't tools: a skill and a language. */
const NOT_TOOLS = [1, 3];

const HasCharacter = z.looseObject({ stats: z.array(z.unknown()) });
const Envelope = z.looseObject({ success: z.unknown().optional(), data: z.unknown().optional() });

/** The character in a D&D Beyond file, if this is one. */
export function beyondCharacterIn(json: unknown): object | undefined {
  const { success, data } = Envelope.safeParse(json).data ?? {};
  if (success === false) {
    refuse("This is D&D Beyond's error page, not a sheet. Set the character's privacy to Public, and save it again.");
  }
  return HasCharacter.safeParse(json).data ?? HasCharacter.safeParse(data).data;
}

export function readBeyond(json: object): NamedSheet {
  const character = parse(BeyondCharacter, json);
  const modifiers = modifiersInForce(character);
  const score = (ability: keyof typeof STAT_IDS) => scoreOf(ability, character, modifiers);
  const con = score('constitution');
  return withinLimits({
    name: character.name,
    ...fromClasses(character.classes.map(({ level, definition }) => ({ levels: level, die: definition.hitDice }))),
    scores: { dex: score('dexterity'), int: score('intelligence'), wis: score('wisdom'), con },
    baseMaxHp: character.overrideHitPoints || maxHpOf(character, modifiers, con),
    medicine: medicineOf(character, modifiers),
    surgeonTools: surgeonToolsOf(character, modifiers),
    conSave: having(modifiers, 'proficiency', 'constitution-saving-throws').length > 0,
  });
}

const having = (modifiers: Modifier[], type: string, subType: string): Modifier[] =>
  modifiers.filter((modifier) => modifier.type === type && modifier.subType === subType);

const total = (modifiers: Modifier[]): number => sum(modifiers.map(({ value }) => value ?? 0));

/** `isGranted` is no guide, since a player's own choices have it false. Nor is `modifiers.item`, which counts the pack. */
function modifiersInForce({ modifiers, background, inventory }: BeyondCharacter): Modifier[] {
  // Under the 2024 rules the background raises scores instead of the race, but an older race still lists its own.
  const backgroundRaisesScores = background?.definition?.grantedFeats.some(({ name }) =>
    /ability score/i.test(name ?? ''),
  );
  const race = modifiers.race.filter(
    ({ type, subType }) => !(backgroundRaisesScores && type === 'bonus' && subType?.endsWith('-score')),
  );
  const worn = inventory.flatMap(({ equipped, isAttuned, definition }) =>
    definition && equipped && (isAttuned || !definition.canAttune) ? definition.grantedModifiers : [],
  );
  return [...race, ...modifiers.class, ...modifiers.background, ...modifiers.feat, ...worn];
}

function scoreOf(
  ability: keyof typeof STAT_IDS,
  character: BeyondCharacter,
  modifiers: Modifier[],
): number | undefined {
  const id = STAT_IDS[ability];
  const [base, extra, override] = [character.stats, character.bonusStats, character.overrideStats].map(
    (scores) => scores.find((score) => score.id === id)?.value ?? undefined,
  );
  if (override) return override;
  if (base === undefined) return undefined;
  // A 20th-level barbarian, or the reader of a magic manual, has a higher cap.
  const cap =
    SCORE_CAP + total(having(modifiers, 'bonus', 'ability-score-maximum').filter(({ statId }) => statId === id));
  const natural = Math.min(base + total(having(modifiers, 'bonus', `${ability}-score`)), cap) + (extra ?? 0);
  return having(modifiers, 'set', `${ability}-score`).reduce((best, { value }) => Math.max(best, value ?? 0), natural);
}

function maxHpOf(character: BeyondCharacter, modifiers: Modifier[], con: number | undefined): number | undefined {
  const { baseHitPoints, classes } = character;
  if (!baseHitPoints || con === undefined || classes.length === 0) return undefined;
  const level = sum(classes.map(({ level }) => level));
  const levelsOfFeature = new Map(classes.flatMap((taken) => featureIds(taken).map((id) => [id, taken.level])));
  // Ids are unique only within a kind, so a feat's may equal a class feature's.
  const fromClass = new Set(character.modifiers.class);
  const levelsWith = (bonus: Modifier) =>
    (fromClass.has(bonus) && levelsOfFeature.get(bonus.componentId ?? -1)) || level;
  const perLevel = having(modifiers, 'bonus', 'hit-points-per-level').map(
    (bonus) => (bonus.value ?? 0) * levelsWith(bonus),
  );
  return baseHitPoints + modifierOf(con) * level + sum(perLevel);
}

const featureIds = ({ classFeatures, definition, subclassDefinition }: BeyondCharacter['classes'][number]) =>
  [
    ...classFeatures.map((feature) => feature.definition),
    ...definition.classFeatures,
    ...(subclassDefinition?.classFeatures ?? []),
  ].map((feature) => feature?.id);

function multipleFrom(modifiers: Modifier[]): number {
  if (modifiers.some(({ type }) => type === 'expertise')) return 2;
  return modifiers.some(({ type }) => type === 'proficiency') ? 1 : 0;
}

/** What a player sets by hand is ranked 1 none, 2 half, 3 proficient, 4 expertise. */
const multipleFromRank = (rank: number): number => rank - 2;

function medicineOf({ characterValues }: BeyondCharacter, modifiers: Modifier[]): Training {
  const rank = characterValues.find(({ typeId, valueId }) => typeId === SKILL_OVERRIDE && valueId === MEDICINE)?.value;
  return trainingOf(
    rank ? multipleFromRank(rank) : multipleFrom(modifiers.filter(({ subType }) => subType === 'medicine')),
  );
}

function surgeonToolsOf({ customProficiencies }: BeyondCharacter, modifiers: Modifier[]): Training {
  const custom = customProficiencies
    .filter(({ name, type }) => isSurgeonsTool(name) && !NOT_TOOLS.includes(type ?? 0))
    .map(({ proficiencyLevel }) => (proficiencyLevel ? multipleFromRank(proficiencyLevel) : 1));
  return trainingOf(Math.max(multipleFrom(modifiers.filter(({ subType }) => isSurgeonsTool(subType))), ...custom));
}
