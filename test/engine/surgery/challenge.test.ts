import { describe, expect, test } from 'vitest';
import { maxHp } from '../../../src/engine/character.ts';
import { endInjury } from '../../../src/engine/injuries.ts';
import { dcOf } from '../../../src/engine/surgery/terms.ts';
import { eyeSurgery } from '../world.ts';

test('the worked surgery', () => {
  const { world, surgery, brann, eye } = eyeSurgery();
  world.operate([10, 4]);
  expect([maxHp(brann), surgery.dc]).toEqual([36, 18]);
  world.operate([2, 7, 8]);
  expect([maxHp(brann), surgery.dc]).toEqual([21, 19]);
  world.operate([13, 6]);
  expect([maxHp(brann), surgery.outcome, eye.status, brann.clock]).toEqual([15, 'cured', 'healed', 90]);
  expect(surgery.rounds.map(({ check }) => check.total)).toEqual([16, 8, 19]);
});

describe('the check', () => {
  test.each([
    ['Dexterity, when that is better', { int: 1 }, {}, 6],
    ['Intelligence, when that is better', { int: 5 }, {}, 8],
    ['the ability that was asked for', { int: 1 }, { ability: 'int' }, 4],
    ['twice the proficiency bonus, with expertise', { surgeonTools: 'expertise' }, {}, 9],
  ] as const)('adds %s', (_, mira, plan, modifier) => {
    const { world, surgery } = eyeSurgery({}, mira, plan);
    world.operate([10, 1]);
    expect(surgery.rounds[0]?.check.modifier).toBe(modifier);
  });

  test("the surgery's bonus is on every check, and a round's bonus or advantage on that one alone", () => {
    const { world, surgery } = eyeSurgery({}, {}, { bonus: '+1' });
    world.operate([1, 5, 3, 1], { bonus: '+1d4', advantage: true });
    world.operate([5, 1]);
    expect(surgery.rounds.map(({ check }) => check.total)).toEqual([15, 12]);
  });
});

describe('a round', () => {
  test("takes 30 minutes of the patient's time only", () => {
    const { world, brann, mira } = eyeSurgery();
    world.operate([10, 1]);
    expect([brann.clock, mira.clock]).toEqual([30, 0]);
  });

  test.each([
    ['a pass costs one hit die', [11, 7], 33],
    ['a miss by 9 costs one hit die', [2, 7], 33],
    ['a miss by 10 costs two', [1, 7, 8], 25],
  ])('%s', (_, faces, left) => {
    const { world, brann } = eyeSurgery();
    world.operate(faces);
    expect(maxHp(brann)).toBe(left);
  });

  test("the hit die is the patient's, and entered trauma must fit it", () => {
    const { world } = eyeSurgery({ hitDie: 6 });
    expect(() => world.operate([], { entered: 1, trauma: 13 })).toThrow("2d6 can't show 13");
  });
});

describe('at 0 max HP', () => {
  function dying() {
    const table = eyeSurgery({ baseMaxHp: 9 });
    table.world.operate([10, 10]);
    return table;
  }

  test('the patient is dying, and the surgery stays open', () => {
    const { brann, surgery } = dying();
    expect([maxHp(brann), brann.status, surgery.stage]).toEqual([0, 'alive', 'underway']);
  });

  test('abandoning leaves them with 1', () => {
    const { world, brann } = dying();
    world.abandon();
    expect([maxHp(brann), brann.status]).toEqual([1, 'alive']);
  });

  test('continuing kills them, with no check', () => {
    const { world, brann, surgery } = dying();
    world.operate([]);
    expect([brann.status, surgery.outcome, surgery.rounds.length]).toEqual(['dead', 'died', 1]);
  });

  test('a pass cures, and leaves them with 1', () => {
    const { world, brann, eye } = eyeSurgery({ baseMaxHp: 9 });
    world.operate([11, 10]);
    expect([maxHp(brann), eye.status]).toEqual([1, 'healed']);
  });

  test('so does a ruling that ends the surgery', () => {
    const { world, brann, eye } = dying();
    world.act(() => endInjury(world, brann, eye, 'ruling'));
    expect([maxHp(brann), brann.status]).toEqual([1, 'alive']);
  });
});

describe('after abandoning', () => {
  function abandoned() {
    const table = eyeSurgery();
    table.world.operate([10, 1]);
    table.world.operate([10, 1]);
    table.world.abandon();
    return table;
  }

  test('only a DM can start another surgery, of any injury', () => {
    const { world } = abandoned();
    world.rest('short');
    expect(() => world.propose(world.hurt('Limp'))).toThrow('only a DM');
  });

  test('the raised DC stays, and goes on rising', () => {
    const { world, eye } = abandoned();
    expect(dcOf(world, world.propose(eye, { byDm: true }))).toBe(19);
    world.operate([10, 1]);
    world.abandon();
    expect(dcOf(world, world.propose(eye, { byDm: true }))).toBe(20);
  });

  test("a DM's own DC is used as given", () => {
    const { world, eye } = abandoned();
    expect(dcOf(world, world.propose(eye, { byDm: true, dc: 12 }))).toBe(12);
  });

  test('a long rest lifts the bar and the raise', () => {
    const { world, eye } = abandoned();
    world.rest('long', [1]);
    expect(dcOf(world, world.propose(eye))).toBe(17);
  });
});
