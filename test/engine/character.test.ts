import { describe, expect, test } from 'vitest';
import { maxHp, requireAlive, restoreMaxHp, setStatus } from '../../src/engine/character.ts';
import { editSheet } from '../../src/engine/edit.ts';
import { DAY, HOUR } from '../../src/engine/time.ts';
import { eyeSurgery, World } from './world.ts';

describe('max HP', () => {
  test('is the base less every loss', () => {
    const { world, brann } = eyeSurgery();
    world.operate([11, 6]);
    world.hurt('Festering wound');
    world.wait(2 * DAY);
    expect(maxHp(brann)).toBe(32);
  });

  test('a loss takes only what is left', () => {
    const { world, brann } = eyeSurgery({ baseMaxHp: 5 });
    world.operate([1, 10, 10]);
    expect([maxHp(brann), brann.trauma]).toEqual([0, 5]);
  });

  test('at 0, anyone but a patient is dead', () => {
    const world = new World({ baseMaxHp: 2 });
    world.hurt('Festering wound');
    world.wait(2 * DAY);
    expect(world.brann.status).toBe('dead');
  });

  test('a patient whose wound takes the last of it is only dying', () => {
    const world = new World({ baseMaxHp: 2 });
    world.hurt('Festering wound');
    world.wait(DAY - 10);
    world.propose(world.hurt('Eye', 'left'));
    world.operate([10, 1]);
    expect([maxHp(world.brann), world.brann.status]).toEqual([0, 'alive']);
  });

  test('an edit that would leave none is refused', () => {
    const { world, brann } = eyeSurgery();
    world.operate([11, 6]);
    editSheet(world, brann, { baseMaxHp: 7 });
    expect(maxHp(brann)).toBe(1);
    expect(() => editSheet(world, brann, { baseMaxHp: 6 })).toThrow('7 or more');
  });
});

describe('restoring', () => {
  function worn() {
    const { world } = eyeSurgery();
    world.operate([11, 6]);
    world.hurt('Festering wound');
    world.wait(3 * DAY);
    return world;
  }

  test('gives back all trauma, and nothing that a wound took', () => {
    const world = worn();
    restoreMaxHp(world, world.brann);
    expect(maxHp(world.brann)).toBe(37);
  });

  test('an amount comes off trauma first, and never lifts max HP over the base', () => {
    const world = worn();
    restoreMaxHp(world, world.brann, 7);
    expect([world.brann.trauma, maxHp(world.brann)]).toEqual([0, 38]);
    restoreMaxHp(world, world.brann, 99);
    expect(maxHp(world.brann)).toBe(40);
  });
});

describe('the dead and the retired', () => {
  test.each(['dead', 'retired'] as const)('someone %s is refused, takes no time, and can still be edited', (status) => {
    const world = new World();
    setStatus(world, world.brann, status);
    expect(() => requireAlive(world.brann)).toThrow(`Brann is ${status}`);
    world.wait(DAY);
    editSheet(world, world.brann, { level: 3 });
    expect(world.brann).toMatchObject({ clock: 0, level: 3 });
  });

  test('reviving keeps the injuries, and gives back enough to make 1 max HP', () => {
    const world = new World({ baseMaxHp: 3 });
    world.hurt('Festering wound');
    world.wait(3 * DAY);
    setStatus(world, world.brann, 'alive');
    expect([maxHp(world.brann), world.injuries]).toEqual([1, ['Festering wound']]);
  });

  test('reviving restarts durations, deadlines and losses', () => {
    const world = new World();
    const sprain = world.hurt({ name: 'Sprain', duration: '2 days' });
    const frostbite = world.hurt({ name: 'Frostbite', deadline: '3 days' });
    const wound = world.hurt('Festering wound');
    const now = 20 * HOUR;
    world.wait(now);
    setStatus(world, world.brann, 'dead');
    setStatus(world, world.brann, 'alive');
    expect([sprain.ends, frostbite.deadline, wound.nextLoss]).toEqual([
      { minute: now + 2 * DAY },
      now + 3 * DAY,
      now + DAY,
    ]);
    expect(maxHp(world.brann)).toBe(40);
  });
});
