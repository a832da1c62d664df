import { ScriptedDice } from './scripted-dice.ts';

/** A test's own random choices, which are the same for the same seed. */
export class Chance {
  readonly #dice: ScriptedDice;

  constructor(seed: number) {
    this.#dice = new ScriptedDice(seed * 7919);
  }

  between(least: number, most: number): number {
    return least + this.#dice.roll(most - least + 1) - 1;
  }

  percent(chance: number): boolean {
    return this.between(1, 100) <= chance;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }
}
