import { describe, expect, test } from 'vitest';
import { maxHp } from '../../src/engine/character.ts';
import type { Rule } from '../../src/engine/tables/schema.ts';
import { DAY, HOUR } from '../../src/engine/time.ts';
import { World } from './world.ts';

const CUT: Rule = { name: 'Cut', treatment: { check: { dc: 15 } } };
const SPRAIN: Rule = {
  name: 'Sprain',
  duration: '4 days',
  treatment: { check: { dc: 10, result: 'shorten', by: '1d6 days' } },
};

describe('a Medicine check', () => {
  test.each([
    ['none', 12],
    ['proficient', 15],
    ['expertise', 18],
  ] as const)('is Wisdom plus training: %s', (medicine, total) => {
    const world = new World({}, { medicine });
    world.treat(world.hurt(CUT), 'check', [10]);
    expect(world.last('TreatmentTried')?.check?.total).toBe(total);
  });

  test('takes a bonus and advantage, and no time on the clock', () => {
    const world = new World();
    world.treat(world.hurt(CUT), 'check', [1, 7, 3], { bonus: '+1d4', advantage: true });
    expect([world.injuries, world.brann.clock]).toEqual([[], 0]);
  });

  test('each healer gets one try', () => {
    const world = new World();
    const cut = world.hurt(CUT);
    world.treat(cut, 'check', [1]);
    expect(() => world.treat(cut, 'check', [20])).toThrow('one try');
    world.treat(cut, 'check', [15], { healer: world.brann });
    expect(cut.status).toBe('healed');
  });

  test.each<[string, Rule, boolean]>([
    ['a DM', CUT, true],
    ['the entry', { name: 'Cut', treatment: { check: { dc: 15, retry: true } } }, false],
  ])('%s can allow another', (_, rule, retry) => {
    const world = new World();
    const cut = world.hurt(rule);
    world.treat(cut, 'check', [1]);
    world.treat(cut, 'check', [10], { retry });
    expect(cut.status).toBe('healed');
  });

  test('can shorten an injury by dice', () => {
    const world = new World();
    const sprain = world.hurt(SPRAIN);
    world.treat(sprain, 'check', [10, 3]);
    expect(sprain.ends).toEqual({ minute: DAY });
  });

  test('an injury shortened to nothing ends', () => {
    const world = new World();
    world.treat(world.hurt(SPRAIN), 'check', [10, 4]);
    expect(world.injuries).toEqual([]);
  });

  test.each([
    [SPRAIN, [10, 1]],
    ['Broken ribs', [10]],
  ])('after one success nobody tries again (%#)', (rule, faces) => {
    const world = new World();
    const injury = world.hurt(rule);
    world.treat(injury, 'check', faces);
    expect(() => world.treat(injury, 'check', [20], { healer: world.brann, retry: true })).toThrow('already');
  });
});

test('magic does nothing unless the entry says so', () => {
  const world = new World();
  expect(() => world.treat(world.hurt('Broken ribs'), 'magic')).toThrow('Magic does nothing');
  world.treat(world.hurt({ name: 'Burn', treatment: { magic: { spell: 'heal' } } }), 'magic');
  expect(world.injuries).toEqual(['Broken ribs']);
});

describe('an injury that will be gone after a long rest', () => {
  const VENOM: Rule = {
    name: 'Venom',
    effects: [{ maxHpLoss: 1, every: '1 hour' }],
    treatment: {
      check: { dc: 10, result: 'mend' },
      dose: { of: 'antitoxin', result: 'suspend' },
      magic: { spell: 'heal' },
    },
  };

  test('does harm until then, and magic can still cure it at once', () => {
    const world = new World();
    const venom = world.hurt(VENOM);
    world.treat(venom, 'check', [10]);
    world.wait(2 * HOUR);
    expect(maxHp(world.brann)).toBe(38);
    world.treat(venom, 'magic');
    expect(world.injuries).toEqual([]);
  });

  test.each([
    ['check', 'dose'],
    ['dose', 'check'],
  ] as const)('can be suspended as well: a %s, then a %s', (...methods) => {
    const world = new World();
    const venom = world.hurt(VENOM);
    for (const method of methods) world.treat(venom, method, method === 'check' ? [10] : []);
    world.wait(2 * HOUR);
    expect(maxHp(world.brann)).toBe(40);
    world.rest('long');
    expect(world.injuries).toEqual([]);
  });
});
