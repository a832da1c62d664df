import { describe, expect, test } from 'vitest';
import { rollInjury } from '../../src/engine/injuries.ts';
import { tableNamed } from '../../src/engine/tables/lookup.ts';
import type { Table } from '../../src/engine/tables/schema.ts';
import { DAY } from '../../src/engine/time.ts';
import { textOf } from '../../src/engine/timers.ts';
import { DAMAGE_TYPE, MISSING, NONFUNCTIONAL, World } from './world.ts';

const CUT = { name: 'Cut' };

describe('rolling', () => {
  const slashing = tableNamed(DAMAGE_TYPE, 'slashing') as Table;

  test('a damage-type table takes 3d6', () => {
    const world = new World();
    world.act(() => rollInjury(world, world.brann, slashing, {}), [4, 4, 6]);
    expect(world.last('TableRolled')?.roll).toEqual({ faces: [4, 4, 6], total: 14 });
  });

  test('an entered total must be one that the dice can show', () => {
    const world = new World();
    expect(() => rollInjury(world, world.brann, slashing, { entered: 2 })).toThrow('from 3 to 18');
  });

  test('an injury keeps the rule that it was rolled under', () => {
    const world = new World();
    const result = { roll: 1, name: 'Sprain', effects: [{ speed: -5 }] };
    rollInjury(world, world.brann, { name: 'Ours', dice: 'd4', results: [result] }, { entered: 1 });
    result.effects = [{ speed: -20 }];
    expect(world.effects).toEqual(['Walking speed is 5 ft lower.']);
  });

  test('a result can repeat, unless its entry sets a limit', () => {
    const world = new World();
    for (const rule of [CUT, { name: 'Burn', limit: 2 }]) for (let times = 0; times < 3; times++) world.hurt(rule);
    expect(world.injuries).toEqual(['Cut', 'Cut', 'Cut', 'Burn', 'Burn']);
  });

  test('an instant result is on record, and never active', () => {
    const world = new World();
    world.hurt({ name: 'Winded', duration: 'instant', effects: [{ text: 'Fall prone.' }] });
    expect(world.brann.injuries).toMatchObject([{ status: 'healed' }]);
    expect(world.effects).toEqual([]);
  });

  test('dice shown in the text are the dice of the duration', () => {
    const sprain = new World().hurt(
      { name: 'Sprain', text: 'It hurts for [[1d4]] days.', duration: '1d4 days' },
      undefined,
      [3],
    );
    expect([textOf(sprain), sprain.ends]).toEqual(['It hurts for 3 (1d4) days.', { minute: 3 * DAY }]);
  });
});

describe('a missing part', () => {
  test.each(['left leg', 'left knee', 'left foot', 'left big toe'])(
    'with no left leg, a wound to the %s is a lucky escape',
    (location) => {
      const world = new World();
      world.hurt(MISSING, 'left leg');
      expect(world.hurt(CUT, location)).toBeUndefined();
      expect(world.last('InjuryEscaped')?.why).toBe('part is missing');
    },
  );

  test('the rest of the body can still be hurt, and so can a part that is only nonfunctional', () => {
    const world = new World();
    world.hurt(MISSING, 'left foot');
    world.hurt(NONFUNCTIONAL, 'left arm');
    const cuts = ['left leg', 'right foot', 'left arm'].map((location) => world.hurt(CUT, location));
    expect(cuts).not.toContain(undefined);
  });

  test("replaces the part's other injuries", () => {
    const world = new World();
    world.hurt(CUT, 'left hand');
    world.hurt(MISSING, 'left thumb');
    world.hurt(CUT, 'right hand');
    world.hurt(MISSING, 'left arm');
    expect(world.injuries).toEqual(['Cut (right hand)', 'Lost (left arm)']);
  });
});
