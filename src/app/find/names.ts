import { closest, distance } from 'fastest-levenshtein';
import { refuse } from '../../engine/refusal.ts';
import { listed, nameKey, quoted } from '../../engine/words.ts';

export const MOST_SUGGESTIONS = 25;

/** The items that a typed name means: those it is the whole name of, or else those it is the start of. */
export function meantBy<T>(typed: string, items: readonly T[], namesOf: (item: T) => readonly string[]): T[] {
  const key = nameKey(typed);
  const having = (fits: (name: string) => boolean) =>
    items.filter((item) => namesOf(item).some((name) => fits(nameKey(name))));
  const whole = having((name) => name === key);
  return whole.length || !key ? whole : having((name) => name.startsWith(key));
}

export const refuseAmbiguous = (what: string, names: readonly string[], orElse = ''): never =>
  refuse(`Which ${what}: ${listed(names, 'or')}? Run the command again, and pick one.${orElse && ` ${orElse}`}`);

/** The one item that a typed name means. `what` is the name of its option. */
export function theOneMeant<T>(what: string, typed: string, items: readonly T[], nameOf: (item: T) => string): T {
  const meant = meantBy(typed, items, (item) => [nameOf(item)]);
  if (meant.length > 1) refuseAmbiguous(what, meant.map(nameOf));
  const choices = items.length ? `Choose from ${listed(items.map(nameOf), 'or')}.` : 'There are none yet.';
  return meant[0] ?? refuse(`There is no ${what} named ${quoted(typed)}. ${choices}`);
}

/** A name that looks like a slip for the typed one. */
export function resembling(typed: string, names: readonly string[]): string | undefined {
  const key = nameKey(typed);
  const keys = names.map(nameKey);
  const nearest = keys.length ? closest(key, keys) : '';
  const isNear = nearest && distance(key, nearest) <= Math.min(2, Math.floor(key.length / 2));
  if (isNear) return names[keys.indexOf(nearest)];
  if (key.length <= 2) return undefined;
  return names[keys.findIndex((name) => name.includes(key) || key.startsWith(`${name} `))];
}

/** For autocomplete: names that start with the typed text, then those that hold it. */
export function suggest<T>(typed: string, items: readonly T[], nameOf: (item: T) => string): T[] {
  const key = nameKey(typed);
  const placed = items.map((item) => ({ item, at: nameKey(nameOf(item)).indexOf(key) }));
  return [...placed.filter(({ at }) => at === 0), ...placed.filter(({ at }) => at > 0)]
    .slice(0, MOST_SUGGESTIONS)
    .map(({ item }) => item);
}
