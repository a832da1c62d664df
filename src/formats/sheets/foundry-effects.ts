/** An export holds an actor's values before its active effects, so they are applied here. */
import { sum } from '../../engine/dice.ts';
import { refuse } from '../../engine/refusal.ts';
import { quoted } from '../../engine/words.ts';
import type { Actor, Effect, Item } from './foundry-shape.ts';

type Change = Effect['changes'][number];

/** The numbers that a formula may name, such as `@details.level`. */
export type References = ReadonlyMap<string, number>;

/** In the order of Foundry's mode numbers, from 1. Foundry 14 uses the names. */
const MODES: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};
const MODE_NAMES = Object.keys(MODES);

export class Effects {
  readonly #changes = new Map<string, Change[]>();
  readonly #references: References;

  constructor(actor: Actor, references: References) {
    this.#references = references;
    const changes = effectsInForce(actor).flatMap((effect) => [...effect.changes, ...(effect.system?.changes ?? [])]);
    const priorityOf = (change: Change) => change.priority ?? 10 * modeOf(change);
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
      const field = change.key?.replace(/^(system|data)\./, '') ?? '';
      if (!this.#changes.has(field)) this.#changes.set(field, []);
      this.#changes.get(field)?.push(change);
    }
  }

  /** Every field that some effect changes. */
  get fields(): string[] {
    return [...this.#changes.keys()];
  }

  /** A field of `system` as it stands in play, from the number or formula that is stored. */
  apply(field: string, stored: number | string | null | undefined): number {
    const worth = (formula: typeof stored) => evaluate(String(formula ?? ''), field, this.#references);
    let current = worth(stored);
    for (const change of this.#changes.get(field) ?? []) {
      const combine = MODES[MODE_NAMES[modeOf(change) - 1] ?? ''];
      if (combine) current = combine(current, worth(change.value));
    }
    return current;
  }
}

const modeOf = ({ mode, type }: Change): number => mode ?? MODE_NAMES.indexOf(type ?? '') + 1;

function effectsInForce(actor: Actor): Effect[] {
  const items = new Map(actor.items.map((item) => [item._id ?? null, item]));
  const sourceOf = ({ origin }: Effect) => items.get(/\bItem\.(\w+)$/.exec(origin ?? '')?.[1] ?? '');
  const copied = new Set(actor.effects.map(sourceOf));

  // Before dnd5e 3, an item's effects were copied to its owner. Without a version, the copies give that away.
  const version = Number.parseInt(String(actor._stats?.systemVersion ?? actor.flags?.exportSource?.systemVersion), 10);
  const isCopied = (item: Item) => (Number.isNaN(version) ? copied.has(item) : version < 3);

  const own = actor.effects.filter((effect) => {
    const item = sourceOf(effect);
    return !item || !isCopied(item) || isInUse(item);
  });
  const transferred = actor.items
    .filter((item) => isInUse(item) && !isCopied(item))
    .flatMap((item) => item.effects.filter(({ transfer }) => transfer));
  return [...own, ...transferred].filter(({ disabled }) => !disabled);
}

/** Older files have an attunement of 1 for "required", which becomes 2 once attuned. */
const isInUse = ({ system: { equipped, attunement, attuned } }: Item): boolean =>
  equipped !== false && (attuned || (attunement !== 'required' && attunement !== 1));

/** Sums and products, as in `2 * @details.level + 1`: all that features such as Tough need. */
function evaluate(formula: string, field: string, references: References): number {
  const factorOf = (factor: string) => {
    if (/^\d+(\.\d+)?$/.test(factor)) return Number(factor);
    return (
      references.get(factor) ??
      refuse(`The formula ${quoted(formula)} for ${quoted(field)} can't be worked out. Make it a number in Foundry.`)
    );
  };
  // A hyphen before a letter belongs to a name, as in `@classes.blood-hunter.levels`.
  const terms = formula
    .replace(/\s/g, '')
    .replace(/-(?![a-z])/g, '+-')
    .split('+')
    .filter(Boolean);
  return sum(
    terms.map((term) =>
      term
        .replace(/^-/, '')
        .split('*')
        .reduce((product, factor) => product * factorOf(factor), term.startsWith('-') ? -1 : 1),
    ),
  );
}
