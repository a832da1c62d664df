import { canBeLost, DIGITS, isPaired, readSite, SIDES, type Site, sideIn } from './body.ts';
import { activeInjuries } from './character.ts';
import { formula, pick, roll } from './dice.ts';
import type { Character, Injury, Scene } from './state.ts';
import { resultFor, tableNamed } from './tables/lookup.ts';
import type { Rule, TableSet } from './tables/schema.ts';
import { nameKey } from './words.ts';

/** Place tables may roll on one another, but not for ever. */
const MOST_PLACE_ROLLS = 4;

/** Where an injury is. An Eye stays an eye, even if a DM put it "under the left brow". */
export function siteOf({ rule, location }: Pick<Injury, 'rule' | 'location'>): Site | undefined {
  const located = location ? readSite(location) : undefined;
  if (!rule.condition || !rule.place || (located && canBeLost(located.part))) return located;
  const ruled = readSite(rule.place);
  return ruled ? { ...ruled, side: sideIn(location ?? '') ?? ruled.side } : located;
}

/** "Eye (left)": the name, and whatever the location adds to it. */
export function labelOf({ rule, location }: Pick<Injury, 'rule' | 'location'>): string {
  if (!location) return rule.name;
  const named = new Set(nameKey(rule.name).split(' '));
  const words = location.split(' ');
  const adds = named.has(nameKey(words.at(-1) ?? '')) && words.length <= 2 ? words.slice(0, -1) : words;
  return adds.length ? `${rule.name} (${adds.join(' ')})` : rule.name;
}

export const injuriesLike = (character: Character, rule: Rule): Injury[] =>
  activeInjuries(character).filter((injury) => injury.rule.name === rule.name);

/** A DM's location as it is stored: "left", for an Eye, is the left eye. */
export const completeLocation = (rule: Rule, given: string): string =>
  /^(left|right)$/i.test(given) && rule.place
    ? `${given.toLowerCase()} ${rule.place.replace(/^(left|right) /i, '')}`
    : given;

export function chooseLocation(
  scene: Scene,
  character: Character,
  rule: Rule,
  set?: TableSet,
  given?: string,
): string | null {
  if (given) {
    const place = completeLocation(rule, given);
    return rule.condition ? pinDown(scene, character, rule, place) : place;
  }
  const place = rule.place ?? (set && rollPlace(scene, character, rule, set));
  return place ? pinDown(scene, character, rule, place.toLowerCase()) : null;
}

function rollPlace(scene: Scene, character: Character, rule: Rule, set: TableSet): string | undefined {
  let entry: Rule | undefined = rule;
  let place: string | undefined;
  for (let rolls = 0; entry?.placeTable && rolls < MOST_PLACE_ROLLS; rolls++) {
    const table = tableNamed(set, entry.placeTable);
    if (!table) break;
    const rolled = roll(formula(table.dice), scene.dice);
    entry = resultFor(table, rolled.total);
    place = entry?.place ?? entry?.name ?? place;
    scene.events.push({ type: 'PlaceRolled', character, table, roll: rolled, place: entry?.name ?? 'no result' });
  }
  return place;
}

/** Settles which of a pair it is, and which finger or toe. */
function pinDown(scene: Scene, character: Character, rule: Rule, place: string): string {
  const site = siteOf({ rule, location: place });
  if (!site || !isPaired(site.part)) return place;
  let side = site.side;
  if (!side) {
    const taken = rule.limit ? injuriesLike(character, rule).map((injury) => siteOf(injury)?.side) : [];
    const free = SIDES.filter((one) => !taken.includes(one));
    side = pick(free.length ? free : SIDES, scene.dice);
  }
  const digits = site.part === 'finger' || site.part === 'toe' ? DIGITS[site.part] : undefined;
  const named =
    digits && site.digit === undefined ? place.replace(/\b(finger|toe)$/i, () => `${pick(digits, scene.dice)}`) : place;
  if (site.side) return named;
  return named.split(' ').length <= 2 && !/^(an?|the|one) /i.test(named)
    ? `${side} ${named}`
    : `${named}, ${side} side`;
}
