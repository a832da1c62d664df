import { describe, expect, test } from 'vitest';
import { nextCheckTerms } from '../../../src/engine/surgery/terms.ts';
import type { Effect } from '../../../src/engine/tables/schema.ts';
import { eyeSurgery, World } from '../world.ts';

const ailment = (...effects: Effect[]) => ({ name: 'Ailment', effects });

function combined(...effects: Effect[]) {
  const world = new World();
  for (const effect of effects) world.hurt(ailment(effect));
  return world.effects;
}

describe('effects of several injuries', () => {
  test('bonuses to the same roll add up', () => {
    expect(combined({ bonus: -2, to: 'Stealth' }, { bonus: -1, to: 'Stealth' })).toEqual(['-3 to Stealth.']);
  });

  test('advantage and disadvantage cancel', () => {
    expect(combined({ advantage: 'Stealth' }, { disadvantage: 'Stealth' }, { disadvantage: 'Stealth' })).toEqual([
      'Advantage and disadvantage cancel on Stealth.',
    ]);
  });

  test('feet of speed add up, and speed is halved once', () => {
    expect(combined({ speed: 'half' }, { speed: -5 }, { speed: -10 }, { speed: 'half' })).toEqual([
      'Walking speed is 15 ft lower, then halved.',
    ]);
  });

  test('the same words are said once', () => {
    expect(combined({ text: 'You cough.' }, { text: 'You cough.' })).toEqual(['You cough.']);
  });
});

describe("a character's own injuries apply to what the bot rolls for them", () => {
  test.each(['Dexterity checks', 'all ability checks', 'fine tools', 'checks with fine tools'])(
    '%s hinders a surgeon',
    (target) => {
      const { world, surgery, mira } = eyeSurgery();
      world.hurt(ailment({ disadvantage: target }, { bonus: -1, to: target }), undefined, [], mira);
      expect(nextCheckTerms(world, surgery)).toMatchObject({ modifier: 5, disadvantage: true });
    },
  );

  test('a narrower kind of check does not', () => {
    const { world, surgery, mira } = eyeSurgery();
    world.hurt('Foot or leg', 'left', [], mira);
    expect(nextCheckTerms(world, surgery)).toMatchObject({ modifier: 6, disadvantage: false });
  });

  test.each(['Medicine', 'Medicine checks', 'Wisdom (Medicine) checks', 'Wisdom checks'])(
    '%s hinders a healer',
    (target) => {
      const world = new World();
      world.hurt(ailment({ disadvantage: target }), undefined, [], world.mira);
      world.treat(world.hurt('Broken ribs'), 'check', [20, 2]);
      expect(world.last('TreatmentTried')?.check?.total).toBe(7);
    },
  );

  test.each(['Constitution saves', 'Constitution saving throws', 'all saves'])(
    '%s hinders the save against infection',
    (target) => {
      const { world } = eyeSurgery({}, {}, { procedure: 'single', medicine: false });
      world.hurt(ailment({ bonus: -2, to: target }));
      world.operate([20, 20, 16]);
      expect(world.last('InfectionRisked')?.check.total).toBe(14);
    },
  );
});
