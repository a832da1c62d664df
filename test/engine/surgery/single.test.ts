import { describe, expect, test } from 'vitest';
import { maxHp } from '../../../src/engine/character.ts';
import type { SheetChange } from '../../../src/engine/sheet.ts';
import { dcOf } from '../../../src/engine/surgery/terms.ts';
import { eyeSurgery } from '../world.ts';

const single = (mira: SheetChange = {}) => eyeSurgery({}, mira, { procedure: 'single' });
const withoutMedicine = (brann: SheetChange = {}) => eyeSurgery(brann, {}, { procedure: 'single', medicine: false });

test('it is one check, takes 4 hours, and causes no trauma', () => {
  const { world, brann, eye } = single();
  world.operate([11]);
  expect([eye.status, brann.clock, maxHp(brann)]).toEqual(['healed', 240, 40]);
});

test.each([
  ['the proficiency bonus, with the tools and Medicine', {}, 6],
  ['twice that, with expertise in the tools', { surgeonTools: 'expertise' }, 9],
  ['half of it, rounded down, with the tools alone', { medicine: 'none' }, 4],
  ['nothing, with Medicine alone', { surgeonTools: 'none' }, 3],
  ['nothing, with neither', { surgeonTools: 'none', medicine: 'none' }, 3],
] as const)('it is always Dexterity, plus %s', (_, mira, modifier) => {
  const { world, surgery } = single({ int: 5, ...mira });
  world.operate([1]);
  expect(surgery.rounds[0]?.check.modifier).toBe(modifier);
});

test('after a miss the injury stays, and not even a DM starts any surgery until a long rest', () => {
  const { world, eye } = single();
  world.operate([10]);
  expect(() => world.propose(world.hurt('Limp'), { byDm: true })).toThrow('until after a long rest');
  world.rest('long');
  expect([eye.status, dcOf(world, world.propose(eye))]).toEqual(['active', 17]);
});

test('after a pass another can follow', () => {
  const { world } = single();
  world.operate([11]);
  expect(world.propose(world.hurt('Limp')).stage).toBe('proposed');
});

describe('without medicine', () => {
  test('the check has disadvantage', () => {
    const { world, surgery } = withoutMedicine();
    world.operate([20, 10, 20]);
    expect(surgery.outcome).toBe('failed');
  });

  test.each([
    [20, 14, true],
    [1, 14, true],
    [20, 15, false],
    [1, 15, false],
  ])('after a check of %i, a DC 15 save of %i leaves a festering wound: %s', (d20, save, festers) => {
    const { world } = withoutMedicine();
    world.operate([d20, d20, save]);
    expect(world.injuries.includes('Festering wound')).toBe(festers);
  });

  test("the save is the patient's Constitution, with any proficiency", () => {
    const { world } = withoutMedicine({ con: 2, conSave: true, level: 9 });
    world.operate([20, 20, 9]);
    expect(world.last('InfectionRisked')?.check.total).toBe(15);
  });
});
