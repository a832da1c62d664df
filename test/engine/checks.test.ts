import { expect, test } from 'vitest';
import { percentToPass, readBonus, rollCheck, type Terms } from '../../src/engine/checks.ts';
import { proficiencyBonus, trainingBonus } from '../../src/engine/sheet.ts';
import { eyeSurgery, World } from './world.ts';

const terms = (given: Partial<Terms>): Terms => ({
  modifier: 0,
  bonuses: [],
  advantage: false,
  disadvantage: false,
  ...given,
});

function check(given: Partial<Terms>, faces: number[], entered?: number) {
  const world = new World();
  return world.act(() => rollCheck(terms(given), world.dice, entered), faces);
}

test.each([
  [11, 'cured'],
  [10, null],
])('a check passes when its total meets the DC: %i + 6 against 17', (d20, outcome) => {
  const { world, surgery } = eyeSurgery();
  world.operate([d20, 1]);
  expect(surgery.outcome).toBe(outcome);
});

test('a natural 1 can pass', () => {
  const { world, surgery } = eyeSurgery({}, {}, { dc: 7 });
  world.operate([1, 1]);
  expect(surgery.outcome).toBe('cured');
});

test('a natural 20 can miss', () => {
  const { world, surgery } = eyeSurgery({}, {}, { dc: 27 });
  world.operate([20, 1]);
  expect(surgery.stage).toBe('underway');
});

test('advantage takes the higher d20, and disadvantage the lower', () => {
  expect(check({ advantage: true }, [4, 15]).total).toBe(15);
  expect(check({ disadvantage: true }, [4, 15]).total).toBe(4);
});

test('two advantages and one disadvantage cancel', () => {
  const world = new World();
  world.hurt({ name: 'Shakes', effects: [{ disadvantage: 'Dexterity checks' }] }, undefined, [], world.mira);
  world.propose(world.hurt('Eye', 'left'), { assistant: world.addSurgeon('Odo') });
  world.operate([11, 1], { advantage: true });
  expect(world.surgery.rounds[0]?.check).toMatchObject({ mode: 'normal', total: 17 });
});

test('bonus dice are added, or taken away', () => {
  expect(check({ modifier: 2, bonuses: [readBonus('1d4 + 1'), readBonus('-d6')] }, [10, 3, 5]).total).toBe(11);
});

test('an entered d20 is the one that counts, and must be one that a d20 can show', () => {
  expect(check({ modifier: 2, advantage: true }, [], 9).total).toBe(11);
  expect(() => check({}, [], 21)).toThrow("can't show 21");
});

test('the proficiency bonus starts at 2, and rises at levels 5, 9, 13 and 17', () => {
  expect([1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 30].map(proficiencyBonus)).toEqual([2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6]);
});

test('expertise doubles the proficiency bonus', () => {
  expect([trainingBonus(5, 'none'), trainingBonus(5, 'proficient'), trainingBonus(5, 'expertise')]).toEqual([0, 3, 6]);
});

test('only a certain check shows 0% or 100%', () => {
  expect(percentToPass(terms({ advantage: true }), 2)).toBe(99);
  expect(percentToPass(terms({ disadvantage: true }), 20)).toBe(1);
  expect([percentToPass(terms({}), 1), percentToPass(terms({}), 21)]).toEqual([100, 0]);
});
