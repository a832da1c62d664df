import { describe, expect, test } from 'vitest';
import { canHoldTools } from '../../src/engine/effects/in-force.ts';
import type { Rule } from '../../src/engine/tables/schema.ts';
import { MISSING, NONFUNCTIONAL, World } from './world.ts';

const LIMB: Rule = { ...MISSING, placeTable: 'Large limb' };
const placed = (rule: Rule | string, location?: string, faces?: number[]) =>
  new World().hurt(rule, location, faces).location;

test('a place can be fixed', () => {
  expect(placed({ name: 'Bruise', place: 'chest' })).toBe('chest');
});

test('one of a pair gets a side at random', () => {
  expect(placed({ name: 'Bruise', place: 'hand' }, undefined, [2])).toBe('right hand');
});

test('a place can be rolled on an anatomy table', () => {
  expect(placed(LIMB, undefined, [5])).toBe('left leg');
});

test('a finger is a particular finger', () => {
  expect(placed({ ...MISSING, placeTable: 'Small appendage' }, undefined, [8, 1, 4])).toBe('left ring finger');
});

describe("a DM's location", () => {
  test('replaces the roll', () => {
    expect(placed(LIMB, 'right hand')).toBe('right hand');
  });

  test('that is only a side leaves the part to the dice', () => {
    expect(placed(LIMB, 'right', [5])).toBe('right leg');
  });

  test('that is only a side picks one of both, and none of a part that has no sides', () => {
    expect(placed({ ...NONFUNCTIONAL, place: 'both eyes' }, 'left')).toBe('left eye');
    expect(placed({ ...NONFUNCTIONAL, place: 'voice' }, 'left')).toBe('voice');
  });

  test('never makes an eye into an arm', () => {
    const world = new World();
    world.hurt('Arm or hand', 'right');
    expect(world.rollClassic([1], 'left arm')?.location).toBe('left eye');
    expect(canHoldTools(world.brann)).toBe(true);
    expect(placed({ ...NONFUNCTIONAL, place: 'eye' }, 'right leg')).toBe('right eye');
  });

  test("keeps a classic arm's effects on an arm or hand", () => {
    expect([placed('Arm or hand', 'left hand'), placed('Arm or hand', 'left leg')]).toEqual(['left hand', 'left arm']);
  });

  test('can move the standard effects from one limb to another', () => {
    expect(placed({ ...NONFUNCTIONAL, place: 'foot' }, 'left hand')).toBe('left hand');
  });

  test("can be in the DM's own words", () => {
    const world = new World();
    world.hurt('Eye', 'under the left brow');
    world.hurt('Eye');
    expect(world.injuries).toEqual(['Eye (under the left brow)', 'Eye (right)']);
    expect(world.effects).toEqual(['Blinded.']);
  });
});
